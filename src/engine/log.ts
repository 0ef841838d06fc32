// Keeps the evidence, indexed for the questions that `decide` asks.
import { fileOf } from '../model/fast-path.js';
import type { Mutant } from '../model/mutant.js';
import { covers, failureOf, keyOf, type Baseline, type Entry, type Evidence } from './evidence.js';

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  (lists.get(key) ?? lists.set(key, []).get(key))?.push(item);
}

/** Runs with the same key ought to end alike. Leftover state and other workers are other causes. */
function likenessOf(entry: Entry): string | undefined {
  const { executor, scope, mutants, standIn, from, without = [], worker } = entry;
  if (executor === 'warm' || (worker !== undefined && scope !== 'suite') || from) return undefined;
  if (mutants.length === 0 && scope === 'suite') return 'baseline';
  return [executor, standIn, without.length, mutants.map(({ id }) => id), keyOf(scope)].join();
}

/** Adds to `flaky` the tests that both fail and pass in like runs. */
function watchForFlakes(flaky: Set<string | undefined>): (entry: Entry) => void {
  const [passed, failed] = [new Set(['baseline']), new Map<string, Entry[]>()];
  return (entry) => {
    const likeness = likenessOf(entry);
    if (likeness === undefined) return;
    if (entry.end === 'passed') passed.add(likeness);
    if (entry.end === 'failed') append(failed, likeness, entry);
    if (!passed.has(likeness)) return;
    for (const failure of failed.get(likeness) ?? []) flaky.add(failureOf(failure));
    failed.delete(likeness);
  };
}

/** The test that failed, as a selection names it. */
function culpritOf({ failedTest, scope }: Entry): string | undefined {
  const isOneTest = scope !== 'suite' && !scope.whole && scope.tests.length === 1;
  return failedTest ?? (isOneTest ? scope.tests[0] : undefined);
}

/**
 * Adds to `unsteady` the tests that fail, and then pass with each mutant that was on. Order or leftover
 * state may be why, so it is too little to call them flaky, but their passes no longer speak for them.
 */
function watchForDoubt(unsteady: Set<string | undefined>): (entry: Entry) => void {
  type Subject = Mutant | string;
  const failures = new Map<Subject, { failure: Entry; suspects: Set<Subject> }[]>();
  const passedControls = new Set<Subject>();
  return (entry) => {
    const { mutants, scope, end, standIn, from, without } = entry;
    if (standIn || from || without?.length) return;
    const subjects: Subject[] = mutants.length > 0 ? mutants : [keyOf(scope)];
    if (end === 'failed') {
      if (passedControls.has(subjects[0]!)) unsteady.add(culpritOf(entry));
      const open = { failure: entry, suspects: new Set(subjects) };
      for (const subject of subjects) append(failures, subject, open);
    }
    if (end !== 'passed') return;
    if (mutants.length === 0) passedControls.add(keyOf(scope));
    for (const subject of subjects) {
      for (const { failure, suspects } of failures.get(subject) ?? []) {
        const test = culpritOf(failure);
        const isSame = scope === 'suite' || keyOf(scope) === keyOf(failure.scope);
        if (isSame || (test && covers(scope, test))) suspects.delete(subject);
        if (suspects.size === 0) unsteady.add(test);
      }
    }
  };
}

export function createLog(baseline: Baseline): Evidence {
  const [byMutant, controls] = [new Map<Mutant, Entry[]>(), new Map<string, Entry[]>()];
  const greenSuites: Entry[] = [];
  const [passes, times] = [new Map<string, number>(), new Map<string, number>()];
  const [flaky, unsteady] = [new Set(baseline.flaky), new Set<string | undefined>()];
  const failingAlone = new Set<string>();
  const watchers = [watchForFlakes(flaky), watchForDoubt(unsteady)];
  let size = 0;
  let canFail = false;

  function countPass(entry: Entry): void {
    const { scope, from, without } = entry;
    if (from || without?.length) return;
    if (scope === 'suite') return void greenSuites.push(entry);
    times.set(keyOf(scope), entry.seconds);
    for (const test of new Set(scope.whole ? scope.tests.map(fileOf) : scope.tests))
      passes.set(test, (passes.get(test) ?? 0) + 1);
  }

  return {
    baseline,
    greenSuites,
    flaky,
    add(observation) {
      const entry = { ...observation, at: size++ };
      const { mutants, scope, end } = entry;
      for (const mutant of mutants) append(byMutant, mutant, entry);
      if (mutants.length === 0) append(controls, keyOf(scope), entry);
      if (
        mutants.length === 0 &&
        end === 'failed' &&
        scope !== 'suite' &&
        !scope.whole &&
        scope.tests.length === 1
      )
        failingAlone.add(scope.tests[0]!);
      if (end === 'passed') countPass(entry);
      if (end === 'failed' && scope === 'suite' && !entry.reading?.rejection) {
        const [only] = mutants.length === 1 ? mutants : [];
        if (only && entry.hits.get(only)?.ran && !baseline.reachOf(only).elsewhere) canFail = true;
      }
      for (const watch of watchers) watch(entry);
    },
    of: (mutant) => byMutant.get(mutant) ?? [],
    controlsOf: (scope) => controls.get(keyOf(scope)) ?? [],
    canFail: () => canFail,
    secondsOf: (scope) => times.get(keyOf(scope)),
    failsAlone: (test) => failingAlone.has(test),
    passesOf(test) {
      // A nameless failure may be any test's.
      if (test === undefined ? unsteady.size > 0 : unsteady.has(test) || unsteady.has(undefined))
        return 0;
      const names = test === undefined ? [] : [...new Set([test, fileOf(test)])];
      return names.reduce((sum, name) => sum + (passes.get(name) ?? 0), 1 + greenSuites.length);
    },
  };
}
