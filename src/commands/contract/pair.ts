import { realpathSync } from 'node:fs';
import { triedIn, wavesUntil, withoutCatch, type Pair, type PairResult } from './verdict.js';
import type { Host } from '../../model/host.js';
import type { Options } from '../../options/table.js';
import { describeEdit } from '../../report/wording.js';
import { check } from '../check/run.js';
import type { CheckOptions } from '../check/plan.js';
import { asChange, holds, locate, type Located } from './targets.js';

function untilFirstCatch(max: number): CheckOptions['schedule'] {
  return (open, { outcomeOf }) =>
    wavesUntil(() => open.some((one) => outcomeOf(one)?.status === 'caught'), open, max);
}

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
  const report = await check(
    {
      ...options,
      cmd: verifier,
      named: true,
      wholeBodies: true,
      mustPassFor: () => located.map(({ path }) => path),
      // DEAD needs every reached mutant, so there is no limit unless one is asked for.
      schedule: untilFirstCatch(options.max ?? 0),
      focus: (mutants) =>
        mutants.filter((mutant) => {
          const owner = located.find((one) => holds(one, mutant));
          return owner && targetOf.set(mutant.id, owner.target);
        }),
    },
    // Only now has a killed run been undone, so only now are the files the user's own.
    async (root) => {
      const folder = realpathSync.native(options.workingDirectory);
      for (const target of targets) located.push(await locate(target, root, folder));
      return asChange(located);
    },
    host,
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
