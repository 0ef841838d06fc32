import { realpathSync } from 'node:fs';
import { withEngine } from '../../engine/index.js';
import type { Job, Judgement } from '../../engine/job.js';
import type { ChangeReader } from '../../model/change.js';
import type { Host } from '../../model/host.js';
import { spreadOrder } from '../../mutate/sample.js';
import type { Options } from '../../options/table.js';
import { describeEdit } from '../../report/wording.js';
import { withChange } from '../check/change.js';
import { findingsOf } from '../check/findings.js';
import { withJob } from '../check/job.js';
import { toTry } from '../check/plan.js';
import { asChange, holds, locate, type Located } from './targets.js';
import { triedIn, wavesUntil, withoutCatch, type Pair, type PairResult } from './verdict.js';

/** DEAD needs every reached mutant, so there is no limit unless one is asked for. */
function untilFirstCatch(job: Job, { seed, max = 0 }: Options): Promise<Judgement> {
  return withEngine(job, async ({ open, outcomeOf, judge }) => {
    const isCaught = () => open.some((one) => outcomeOf(one)?.status === 'caught');
    for (const wave of wavesUntil(isCaught, spreadOrder(open, seed), max)) await judge(wave);
  });
}

/** Even with nothing to mutate, the verifier must pass. */
const baselineOnly = (job: Job) => withEngine({ ...job, engine: 'plain' }, async () => undefined);

/** Mutates a pair's targets until its verifier fails. */
export async function checkPair(
  { id, verifier, targets }: Pair,
  options: Options,
  host: Host,
): Promise<PairResult> {
  const untried = { id, target: targets.join(','), tried: 0, mutants: [] };
  if (targets.length === 0) return { ...untried, verdict: 'N/A', detail: 'no targets' };
  if (host.signal.aborted)
    return { ...untried, verdict: 'BLOCKED', detail: 'the run was cancelled' };

  const located: Located[] = [];
  const targetOf = new Map<string, string>();
  // Only when it is called has a killed run been undone, so only then are the files the user's own.
  const readTargets: ChangeReader = async (root) => {
    const folder = realpathSync.native(options.workingDirectory);
    for (const target of targets) located.push(await locate(target, root, folder));
    return asChange(located);
  };
  const report = await withChange(
    { ...options, cmd: verifier, named: true, wholeBodies: true },
    readTargets,
    host,
    async (whole, project) => {
      const mutants = whole.mutants.filter((mutant) => {
        const owner = located.find((one) => holds(one, mutant));
        return owner && targetOf.set(mutant.id, owner.target);
      });
      const planned = { ...whole, mutants };
      const paths = located.map(({ path }) => path);
      const judgement = await (toTry(planned).length > 0
        ? withJob(planned, project, (job) => untilFirstCatch(job, options))
        : withJob(planned, project, baselineOnly, paths));
      return findingsOf(planned, judgement);
    },
  );

  const { mutants, output } = report;
  const result = { ...untried, tried: triedIn(report), mutants, output };
  const caught = mutants.find(({ status }) => status === 'caught');
  if (caught) {
    const killedBy = `${caught.file}:${caught.line} ${describeEdit(caught)}`;
    const target = targetOf.get(caught.id) ?? result.target;
    return { ...result, verdict: 'ALIVE', target, killedBy, detail: `killed by: ${killedBy}` };
  }
  const proven = withoutCatch(report);
  if (proven.verdict === 'N/A' && located.every(({ spans }) => spans.length === 0))
    proven.detail = 'not in a language that bugbait mutates';
  return { ...result, ...proven };
}
