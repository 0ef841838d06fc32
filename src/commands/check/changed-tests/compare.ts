// Judges one command's changed tests: what they no longer catch, and what the new ones prove.
import { Interruption, type Job, type Judgement } from '../../../engine/job.js';
import { rebuild } from '../../../engine/rebuild.js';
import type { Revision } from '../../../model/change.js';
import type { Mutant } from '../../../model/mutant.js';
import type { NewTest, Row } from '../../../model/report.js';
import type { OutlinedTest } from '../../../mutate/outline/index.js';
import { testFinder } from '../../../mutate/outline/names.js';
import { freshTests, mayWeaken, placeOfEdit, type TestEdit } from './edits.js';
import { newTestsOnBase } from './new-tests.js';
import { passingOldTests } from './old-tests.js';
import { caughtOnlyBy, type Holder, type Search } from './search.js';
import { suiteOf, takenBack, testStepOf } from './trees.js';

export type Loss = Required<Pick<Row, 'caughtBefore' | 'weakenedAt'>>;

/** Filled in as the runs go, so that a budget which ends loses nothing. */
export interface Comparison extends Judgement {
  lost: Map<Mutant, Loss>;
  /** How many mutants only the new tests catch, if that was asked. */
  gained?: number;
  left: number;
  newTests: NewTest[];
}

export interface Question {
  edits: TestEdit[];
  program: Revision[];
  /** For one run on source that the tests were not written for. */
  seconds: number;
}

const filesOf = (tests: OutlinedTest[]) => [...new Set(tests.map(({ path }) => path))];

function holderOf(
  job: Job,
  all: OutlinedTest[],
  touched: OutlinedTest[],
  spreads: TestEdit['spread'][],
): Holder {
  const [find, own] = [testFinder(all), new Set(touched)];
  // A test with a computed name may be any that we cannot place.
  const hasNameless = touched.some(({ name }) => name === undefined);
  const hasName = (test: string) => test.includes('::');
  return {
    job,
    isTouched: (test) => (find(test) ? own.has(find(test)!) : hasNameless || !hasName(test)),
    onlyTouched: !spreads.some(Boolean),
  };
}

function lossOf(
  weak: TestEdit[],
  find: (name: string) => OutlinedTest | undefined,
  catcher?: string,
): Loss {
  const test = catcher === undefined ? undefined : find(catcher);
  const edit =
    weak.find(({ oldTests }) => test && oldTests.includes(test)) ??
    weak.find(({ spread }) => spread === 'any') ??
    weak.find(({ before }) => before && catcher?.includes(before.path)) ??
    weak[0]!;
  const weakenedAt = placeOfEdit(edit, test ?? edit.touched[0]);
  return { caughtBefore: catcher ?? (edit.before ?? edit.now)!.path, weakenedAt };
}

async function findLost(
  job: Job,
  { edits, program, seconds }: Question,
  into: Comparison,
): Promise<Search | undefined> {
  const weak = edits.filter(mayWeaken);
  const revisions = program.length > 0 ? await passingOldTests(job, edits, seconds) : edits;
  if (!revisions) return undefined;
  const all = edits.flatMap(({ oldTests }) => oldTests);
  const spreads = weak.map(({ spread }) => spread);
  const holder = holderOf(
    await takenBack(job, revisions),
    all,
    weak.flatMap(({ touched }) => touched),
    spreads,
  );
  const planted = new Set(revisions.map(({ before }) => before?.path));
  const files = weak.flatMap(
    ({ before, now }) => [before?.path, now?.path].find((path) => path && planted.has(path)) ?? [],
  );
  const isLocal = !spreads.includes('any');
  const search = await caughtOnlyBy(
    { ...holder, files: isLocal ? files : undefined },
    { job, files: isLocal ? filesOf(edits.flatMap(({ tests }) => tests)) : undefined },
  );
  const find = testFinder(all);
  for (const [mutant, catcher] of search.found) into.lost.set(mutant, lossOf(weak, find, catcher));
  return search;
}

async function countGained(job: Job, { edits }: Question, into: Comparison): Promise<Search> {
  const fresh = freshTests(edits);
  const holder = holderOf(
    job,
    edits.flatMap(({ tests }) => tests),
    fresh,
    [],
  );
  const search = await caughtOnlyBy(
    { ...holder, files: filesOf(fresh) },
    { job: await takenBack(job, edits) },
  );
  into.gained = (into.gained ?? 0) + search.found.size;
  return search;
}

/** `job` has one group, whose mutants are of unchanged code. */
export async function compareTests(job: Job, question: Question, into: Comparison): Promise<void> {
  const { edits, program, seconds } = question;
  const hasMutants = job.groups[0]!.mutants.length > 0;
  try {
    const ask = edits.some(mayWeaken) ? findLost : program.length === 0 ? countGained : undefined;
    const search = hasMutants ? await ask?.(job, question, into) : undefined;
    into.left += search?.left ?? 0;
    into.stopped ??= search?.judgement?.stopped;
    // Tests that reach nothing at all may be running the checkout's code, and not the copy's.
    const outcomes = [...(search?.judgement?.outcomes ?? [])];
    if (outcomes.length === job.groups[0]!.mutants.length)
      for (const entry of outcomes) into.outcomes.set(...entry);
    for (const entry of search?.judgement?.commands ?? []) into.commands.set(...entry);
    into.newTests.push(...(await newTestsOnBase(job, edits, program, seconds)));
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    into.stopped = error.stop;
  } finally {
    const step = testStepOf(job);
    const runner = step && { step, path: typeof step.fast === 'object' ? step.fast : {} };
    if (!job.host.signal.aborted) await rebuild(job, suiteOf(job), runner);
  }
}
