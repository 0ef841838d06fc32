// Tries a mutant on the tests that reach it: first the likeliest, then the rest, or all of their files.
import type { Mutant } from '../../model/mutant.js';
import type { Entry, Evidence, Scope } from '../evidence.js';
import { memo } from '../memo.js';
import { byFailure } from './catch.js';
import {
  actsOnLoading,
  filesOf,
  isConfirming,
  isOver,
  NEARLY_THE_SUITE,
  quickest,
  trialsOf,
  type Decision,
} from './decision.js';
import { byHang } from './hang.js';
import { candidatesOf, tellingTestsOf } from './watch.js';

/** More names may not fit on a command line. */
const MOST_BY_NAME = 1000;

type Stage = Exclude<Scope, 'suite'>;

const filesStage = memo((tests: string[]): Stage => ({
  stage: 'files',
  tests: filesOf(tests),
  whole: true,
  fresh: false,
}));

const restStage = memo(({ scope }: Entry) => {
  const tried = new Set((scope as Stage).tests);
  return memo((all: string[]): Stage => ({
    stage: 'rest',
    tests: all.filter((test) => !tried.has(test)),
    whole: false,
    fresh: false,
  }));
});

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
  const isDone = ({ stage }: Stage) => trials.some(isAt(stage));
  // Times change as the log grows, which must not send a mutant back from the suite.
  const isSettled = log.of(mutant).some((run) => isConfirming(run) && !run.standIn);
  const takes = (stage: Stage, cost: () => number) =>
    isDone(stage) || (!isSettled && cost() < NEARLY_THE_SUITE * baseline.seconds);
  const files = filesStage(tests);
  const orFiles = (stages: Stage[]) =>
    takes(files, () => log.secondsOf(files) ?? 0) ? [...stages, files] : stages;

  const first = trials.find(isAt('likely'));
  if (first?.end !== 'passed' || mutant.effects) return orFiles([likely]);
  const tried = (first.scope as Stage).tests;
  const rest = restStage(first)(tellingTestsOf(mutant, baseline));
  if (rest.tests.length === 0) return [likely];
  // There, loading the files is most of the cost.
  if (baseline.runner.isolates || rest.tests.length > MOST_BY_NAME) return orFiles([likely]);
  if (!takes(rest, () => (first.seconds * rest.tests.length) / tried.length)) return [likely];
  // A test may fail only for want of an earlier one in its file.
  return trials.find(isAt('rest'))?.end === 'failed' ? orFiles([likely, rest]) : [likely, rest];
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
