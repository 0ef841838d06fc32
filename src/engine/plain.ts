import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits } from '../model/edit.js';
import { UserError } from '../model/errors.js';
import type { Host } from '../model/host.js';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import type { Source } from '../model/source.js';
import type { Suite } from '../model/suite.js';
import { testEnvironment } from '../system/environment.js';
import { tailOf } from '../system/output.js';
import { createPlanter } from '../system/planter.js';
import type { Session } from '../system/session.js';
import { supervise } from '../system/supervisor.js';

export interface Job {
  session: Session;
  cwd: string;
  sources: Map<string, Source>;
  suiteFor(path: string): Suite;
  timeout?: number;
  host: Host;
}

const BASELINE_SECONDS = 1800;

/** Writes each mutant into the workspace, runs the whole command, and restores. */
export async function tryMutants(job: Job, mutants: Mutant[]): Promise<Map<Mutant, Outcome>> {
  const { session, cwd, host } = job;
  const planter = createPlanter(session.place);
  const temporary = join(session.scratch, 't');
  mkdirSync(temporary);
  const run = ({ command, env }: Suite, seconds: number) =>
    supervise(
      { command, cwd, env: { ...testEnvironment(session.scratch, temporary), ...env } },
      { seconds, memoryBytes: Infinity, signal: host.signal },
    );
  const limits = new Map<string, number>();
  const outcomes = new Map<Mutant, Outcome>();
  const started = performance.now();

  for (const mutant of mutants) {
    const suite = job.suiteFor(mutant.file);
    const source = job.sources.get(mutant.file) as Source;
    if (!limits.has(suite.command)) {
      planter.plant([]);
      const baseline = await run(suite, BASELINE_SECONDS);
      if (host.signal.aborted) break;
      if (baseline.code !== 0) {
        throw new UserError(
          `The tests fail without any mutant. Make \`${suite.command}\` pass first.`,
          tailOf(baseline.output),
        );
      }
      limits.set(suite.command, job.timeout ?? 10 + 3 * baseline.seconds);
    }
    planter.plant([{ source, text: applyEdits(source.text, [mutant.edit]) }]);
    const { code, endedBy, output } = await run(suite, limits.get(suite.command) as number);
    if (endedBy === 'signal') break;
    const detail = suite.buildFailure(output);
    if (endedBy) outcomes.set(mutant, { status: 'timeout', reason: endedBy });
    else if (code === 0) outcomes.set(mutant, { status: 'missed' });
    else outcomes.set(mutant, detail ? { status: 'invalid', detail } : { status: 'caught' });
    const [done, total] = [outcomes.size, mutants.length];
    host.progress({
      done,
      total,
      secondsLeft: ((performance.now() - started) / 1000 / done) * (total - done),
    });
  }
  planter.plant([]);
  return outcomes;
}
