// What every command that runs tests starts and ends with: a locked repository, a plan, a report.
import type { ChangeReader } from '../../model/change.js';
import { noting, type Host, type NotingHost } from '../../model/host.js';
import { buildReport, errorReport, type Findings, type Report } from '../../model/report.js';
import type { Options } from '../../options/table.js';
import { withSession, type Session } from '../../workspace/session.js';
import { openRestored } from '../restore/run.js';
import { planChange, type PlannedChange, type PlanOptions } from './plan.js';
import type { Stay } from './stay.js';
import { withinSuites } from './suites.js';

/** What it takes to run the project's tests. */
export interface Project {
  session: Session;
  options: Options;
  host: NotingHost;
  /** What one job found out, so that the next need not. */
  learnt: {
    /** A copy has been tried and left. */
    isCopyUnfit?: boolean;
    /** The commands for which a last resort stood in. */
    givenUp: Set<string>;
  };
  /** Without it, each job rebuilds and closes its workspace. */
  stay?: Stay;
}

/** Plans a change, and reports what `use` finds in it. A failure becomes a report too. */
export async function withChange(
  options: PlanOptions,
  readChange: ChangeReader,
  plainHost: Host,
  use: (planned: PlannedChange, project: Project) => Promise<Findings>,
): Promise<Report> {
  const host = noting(plainHost);
  let base = options.base;
  try {
    const repository = await openRestored(options.workingDirectory, host.note);
    const findings = await withSession(
      repository,
      async (session) => {
        const reader = withinSuites(readChange, options, repository);
        const planned = await planChange(repository, options, reader, host.note);
        base = planned.change.base;
        return use(planned, { session, options, host, learnt: { givenUp: new Set() } });
      },
      host,
    );
    const stopped = host.signal.aborted ? 'cancelled' : findings.stopped;
    return buildReport({ ...findings, stopped, notes: host.notes }, options);
  } catch (error) {
    return { ...errorReport(error, base), notes: host.notes };
  }
}
