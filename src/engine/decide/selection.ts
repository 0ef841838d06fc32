// Tries a mutant on the tests that reach it: first the likeliest, then all of their files.
import type { Mutant } from '../../model/mutant.js';
import type { Evidence, Scope } from '../evidence.js';
import { memo } from '../memo.js';
import { byFailure } from './catch.js';
import { actsOnLoading, filesOf, isOver, quickest, trialsOf, type Decision } from './decision.js';
import { byHang } from './hang.js';
import { candidatesOf } from './watch.js';

/** A run of whole files that costs this share of the suite saves nothing over the suite itself. */
const NEARLY_THE_SUITE = 0.7;

type Stage = Exclude<Scope, 'suite'>;

const filesStage = memo((tests: string[]): Stage => ({
  stage: 'files',
  tests: filesOf(tests),
  whole: true,
  fresh: false,
}));

function stagesOf(mutant: Mutant, log: Evidence): Stage[] {
  const { baseline } = log;
  const reach = baseline.reachOf(mutant);
  const tests = candidatesOf(mutant, baseline);
  if (!baseline.runner || tests.length === 0 || !(reach.switch || baseline.runner.narrows))
    return [];
  const fresh = actsOnLoading(reach);
  const likely: Stage = { stage: 'likely', tests, whole: fresh, fresh };
  // A rewritten mutant shares no run, so its next one is the suite's.
  if (fresh || !reach.switch) return [likely];

  const trials = trialsOf(mutant, log);
  const files = filesStage(tests);
  const [first, second] = ['likely', 'files'].map((stage) => trials.find(isAt(stage)));
  if (second) return [likely, files];
  // Times change as the log grows, which must not send a mutant back from the suite.
  if (log.of(mutant).some(({ scope, standIn }) => scope === 'suite' && !standIn)) return [likely];
  const passedAll = first?.end === 'passed' && (first.scope as Stage).tests.length === tests.length;
  const cost = log.secondsOf(files) ?? 0;
  const isWorthIt = cost < NEARLY_THE_SUITE * baseline.seconds && !(passedAll && !mutant.effects);
  return isWorthIt ? [likely, files] : [likely];
}

const isAt =
  (stage?: string) =>
  ({ scope }: { scope: Scope }) =>
    scope !== 'suite' && scope.stage === stage;

/** A catch or a hang, or what it needs. Nothing if only the suite can tell. */
export function bySelection(mutant: Mutant, log: Evidence): Decision | undefined {
  const executor = quickest(mutant, log);
  for (const scope of stagesOf(mutant, log)) {
    const seen = trialsOf(mutant, log).find(isAt(scope.stage));
    if (!seen) return { executor, scope };
    if (isOver(seen)) return byHang(mutant, log, seen);
    if (seen.end === 'broke') return undefined;
    const decision = seen.end === 'failed' ? byFailure(mutant, log, seen) : undefined;
    if (decision) return decision;
  }
  return undefined;
}
