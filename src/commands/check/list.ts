import type { ChangeReader } from '../../model/change.js';
import { noting, type Host } from '../../model/host.js';
import { buildReport, type Report } from '../../model/report.js';
import type { Options } from '../../options/table.js';
import { openRestored } from '../restore/run.js';
import { findingsOf } from './findings.js';
import { withinSuites } from './suites.js';
import { planChange } from './plan.js';

/** The mutants of a change, all untried. */
export async function list(
  options: Options,
  readChange: ChangeReader,
  plainHost: Host,
): Promise<Report> {
  const { note, notes } = noting(plainHost);
  // Listing writes nothing, so it takes the lock only when a mutant may be in the files.
  const repository = await openRestored(options.workingDirectory, note);
  const planned = await planChange(
    repository,
    options,
    withinSuites(readChange, options, repository),
    note,
  );
  const findings = { ...findingsOf(planned), ...(options.all && { filtered: planned.filtered }) };
  return { ...buildReport({ ...findings, notes }, options), exitCode: 0 };
}
