// Gets coverage from the probe run, and verdicts from the trials after it.
import { wholeFiles } from '../../changes/whole.js';
import { withEngine } from '../../engine/index.js';
import type { Job } from '../../engine/job.js';
import { crap, type Measured } from '../../model/complexity.js';
import { UserError } from '../../model/errors.js';
import { groupBy, groupsOf } from '../../model/group-by.js';
import type { Host } from '../../model/host.js';
import type { Mutant } from '../../model/mutant.js';
import type { Report } from '../../model/report.js';
import { spreadOrder } from '../../mutate/sample.js';
import type { Options } from '../../options/table.js';
import { withChange } from '../check/change.js';
import { findingsOf } from '../check/findings.js';
import { withJob } from '../check/job.js';
import { functionFinder, type Covered } from './ranking.js';

export const DEFAULT_MAX = 50;

/** One survivor settles a function, so functions take turns: first those that it would put above. */
function inTurns(byFunction: Map<Measured | undefined, Mutant[]>, threshold: number): Mutant[] {
  const matters = (complexity: number) => Number(crap(complexity, 0) > threshold);
  return [...byFunction]
    .flatMap(([owner, own]) =>
      own.map((mutant, turn) => ({ mutant, turn, c: owner?.complexity ?? 1 })),
    )
    .sort((a, b) => matters(b.c) - matters(a.c) || a.turn - b.turn || b.c - a.c)
    .map(({ mutant }) => mutant);
}

export async function runTests(
  functions: readonly Measured[],
  options: Options & { threshold: number; tryMutants: boolean },
  host: Host,
): Promise<{ report: Report; reaches: Covered[] }> {
  const find = functionFinder(functions);

  async function judgeInTurns(job: Job) {
    let probed: Mutant[] = [];
    const judgement = await withEngine(job, async ({ open, ran, judge }) => {
      probed = open.filter(ran);
      if (!options.tryMutants) return;
      const byFunction = groupBy(spreadOrder(open, options.seed), (one) => find(one)[0]);
      const ordered = inTurns(byFunction, options.threshold);
      await judge(ordered.slice(0, (options.max ?? DEFAULT_MAX) || undefined));
    });
    return { ...judgement, probed };
  }

  let mutants: Mutant[] = [];
  let seen = new Set<Mutant>();
  const report = await withChange(options, wholeFiles(), host, async (whole, project) => {
    mutants = whole.mutants.filter((one) => one.complexity && find(one).length > 0);
    const planned = { ...whole, mutants };
    const judgement = await withJob(planned, project, judgeInTurns);
    seen = new Set(judgement?.probed);
    return findingsOf(planned, judgement);
  });
  if (report.result === 'error') throw new UserError(report.message ?? '', report.output);
  if (report.stopped === 'cancelled') throw new UserError('The run was cancelled.');

  const statuses = new Map(report.mutants.map(({ id, status }) => [id, status]));
  const sites = groupsOf(
    mutants.filter(({ site, waiver }) => site && waiver === undefined),
    ({ file, site }) => `${site?.start}-${site?.end}:${file}`,
  );
  const reaches = sites.map((own): Covered => {
    const { file, line, column } = own[0];
    const any = (...wanted: unknown[]) => own.some(({ id }) => wanted.includes(statuses.get(id)));
    const ran = own.some((one) => seen.has(one)) || any('caught', 'missed', 'timeout');
    return { file, line, column, weight: 1, ran: any('unreached') ? false : ran || undefined };
  });
  return { report, reaches };
}
