// Judges one command's changed tests: what they no longer catch, and what the new ones prove.
import { posix } from 'node:path';
import { RedBaseline } from '../../../engine/baseline/unfit.js';
import { Interruption, type Job, type Judgement } from '../../../engine/job.js';
import { rebuildOrOwe, settleOthers } from '../../../engine/rebuild.js';
import type { Revision } from '../../../model/change.js';
import type { Mutant } from '../../../model/mutant.js';
import type { NewTest, Row } from '../../../model/report.js';
import { outlineFor, type OutlinedTest } from '../../../mutate/outline/index.js';
import { patternOf, testFinder } from '../../../mutate/outline/names.js';
import { MOST_TRIED, WIDE, type Bound } from './bound.js';
import { affectedBy, freshTests, mayWeaken, placeOfEdit, type TestEdit } from './edits.js';
import { newTestsOnBase } from './new-tests.js';
import { passingOldTests } from './old-tests.js';
import { without } from './results.js';
import { caughtOnlyBy, type Holder, type Search } from './search.js';
import { isInterpreted, runOnce, suiteOf, takenBack, testStepOf } from './trees.js';

export type Loss = Required<Pick<Row, 'caughtBefore' | 'weakenedAt'>>;

/** Filled in as the runs go, so that a budget which ends loses nothing. */
export interface Comparison extends Judgement {
  lost: Map<Mutant, Loss>;
  /** How many mutants only the new tests catch, if that was asked. */
  gained?: number;
  left: number;
  newTests: NewTest[];
  /** New tests that the bound left without a run on the base's source. */
  unrun: number;
  /** Those whose run there was out of time. */
  late: number;
  /** The bound ended before it was known which old tests still pass. */
  isUnsorted?: boolean;
  /** The base's tests fail where today's pass. */
  isBaseRed?: boolean;
}

export interface Question {
  edits: TestEdit[];
  program: Revision[];
  bound: Bound;
  /** For one run on source that the tests were not written for. */
  seconds: number;
  /** For one of the new tests on the base's source. It only informs, and they may well hang there. */
  briefly: number;
}

const filesOf = (tests: OutlinedTest[]) => [...new Set(tests.map(({ path }) => path))];

/** Whether a runner means one of these tests, of `all` in their files. */
function isAmong(touched: OutlinedTest[], all: OutlinedTest[]): Holder['isTouched'] {
  const find = testFinder(all);
  const keys = new Set(touched.map(({ path, key }) => path + key));
  const patterns = touched.map((test) => patternOf(test));
  const stems = filesOf(touched).map((path) => posix.parse(path).name);
  return (name) => {
    const test = find(name);
    if (test) return keys.has(test.path + test.key);
    const isItsFile = !name.includes('::') && stems.some((stem) => name.includes(stem));
    // What a class's set-up runs is put down to the class.
    const isItsClass = touched.some(({ scope }) => name.endsWith(`::${scope.at(-1)}`));
    // A class in another file may inherit it.
    return isItsFile || isItsClass || patterns.some((pattern) => pattern.test(name));
  };
}

type Part = 'touched' | 'neighbours';

/** Makes the tree with the `touched` tests switched off, or all their neighbours. Nothing if there are none. */
async function treesWithout(
  job: Job,
  revisions: Revision[],
  touched: OutlinedTest[],
): Promise<(part: Part) => Promise<Job> | undefined> {
  const keys = new Set(touched.map(({ key }) => key));
  const isTouched = ({ key }: OutlinedTest) => keys.has(key);
  const files: (Revision & { tests: OutlinedTest[] })[] = [];
  for (const { before, now } of revisions) {
    const tests = (before && (await outlineFor(before))?.tests) ?? [];
    files.push({ before, now, tests: tests.some(isTouched) ? tests : [] });
  }
  return (part) => {
    const isOff = (test: OutlinedTest) => isTouched(test) === (part === 'touched');
    if (!files.some(({ tests }) => tests.some(isOff))) return undefined;
    const rest = files.map(({ before, now, tests }) => ({
      now,
      before: before && without({ before }, tests.filter(isOff)),
    }));
    return takenBack(job, rest);
  };
}

/** Which trees the search needs, beside that of all the old tests. */
async function partsOf(
  job: Job,
  revisions: Revision[],
  weak: TestEdit[],
  { isThrifty }: Bound,
): Promise<Pick<Holder, 'onlyTouched' | 'alone' | 'untouched'>> {
  const onlyTouched = weak.every(({ spread }) => !spread);
  const needsOrder = job.groups[0]!.mutants.length > MOST_TRIED.slow;
  // One run of all the tests then tells what only the touched ones reach.
  const tellsReach = job.engine === 'auto' && typeof testStepOf(job)?.fast === 'object';
  // A compiler might refuse what the neighbours leave unused, and it would cost a build to find out.
  const mayPart = onlyTouched && isInterpreted(job) && !(isThrifty && needsOrder && tellsReach);
  const treeWithout = await treesWithout(job, revisions, weak.flatMap(affectedBy));
  const alone = mayPart ? await treeWithout('neighbours') : undefined;
  const untouched = needsOrder && (alone || !tellsReach) ? await treeWithout('touched') : undefined;
  return { onlyTouched, alone, untouched };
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

/** `revisions` bring back the old tests. */
async function searchWith(
  job: Job,
  revisions: Revision[],
  { edits, bound }: Question,
  into: Comparison,
): Promise<Search> {
  const weak = edits.filter(mayWeaken);
  const all = edits.flatMap(({ oldTests }) => oldTests);
  const touched = weak.flatMap(affectedBy);
  const planted = new Set(revisions.map(({ before }) => before?.path));
  const files = weak.flatMap(
    ({ before, now }) => [before?.path, now?.path].find((path) => path && planted.has(path)) ?? [],
  );
  const isLocal = !weak.some(({ spread }) => spread === 'any');
  const holder: Holder = {
    job: await takenBack(job, revisions),
    files: isLocal ? files : undefined,
    isTouched: isAmong(touched, all),
    ...(await partsOf(job, revisions, weak, bound)),
  };
  const today = { job, files: isLocal ? filesOf(edits.flatMap(({ tests }) => tests)) : undefined };
  const search = await caughtOnlyBy(holder, today, bound);
  const find = testFinder(all);
  for (const [mutant, catcher] of search.found) into.lost.set(mutant, lossOf(weak, find, catcher));
  return search;
}

/** Nothing if only the base's tests fail. Today's failure is thrown on, since a copy may be its cause. */
async function unlessBaseIsRed<T>(job: Job, seconds: number, work: Promise<T>): Promise<T | 'red'> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof RedBaseline) || !(await runOnce(job, suiteOf(job), seconds)).passed)
      throw error;
    return 'red';
  }
}

async function findLost(job: Job, question: Question, into: Comparison) {
  const { edits, program, seconds } = question;
  if (program.length === 0) {
    const search = await unlessBaseIsRed(job, seconds, searchWith(job, edits, question, into));
    // Otherwise the change mends a test, and may still weaken another.
    if (search !== 'red') return search;
  }
  const revisions = await passingOldTests(job, edits, program, seconds);
  into.isUnsorted ||= revisions === 'unsorted';
  if (!Array.isArray(revisions)) return undefined;
  return unlessBaseIsRed(job, seconds, searchWith(job, revisions, question, into));
}

async function countGained(job: Job, { edits, seconds }: Question, into: Comparison) {
  const fresh = freshTests(edits);
  const isTouched = isAmong(
    fresh,
    edits.flatMap(({ tests }) => tests),
  );
  const today = edits.map(({ now }) => ({ now, before: now }));
  const treeWithout = await treesWithout(job, today, fresh);
  const alone = isInterpreted(job) ? await treeWithout('neighbours') : undefined;
  const holder = { job, files: filesOf(fresh), isTouched, onlyTouched: true, alone };
  const base = { job: await takenBack(job, edits) };
  const search = await unlessBaseIsRed(job, seconds, caughtOnlyBy(holder, base, WIDE));
  if (search !== 'red') into.gained = (into.gained ?? 0) + search.found.size;
  return search;
}

function record(search: Search | 'red' | undefined, job: Job, into: Comparison): void {
  into.isBaseRed ||= search === 'red';
  if (typeof search !== 'object') return;
  const { outcomes, commands, stopped } = search.judgement;
  into.left += search.left;
  into.stopped ??= stopped;
  // Tests that reach nothing at all may be running the checkout's code, and not the copy's.
  if (outcomes.size === job.groups[0]!.mutants.length)
    for (const entry of outcomes) into.outcomes.set(...entry);
  for (const entry of commands) into.commands.set(...entry);
}

/** Takes the base's source and tests out of the build output too. */
function rebuildAll(job: Job): Promise<void> {
  const step = testStepOf(job);
  const path = typeof step?.fast === 'object' ? step.fast : isInterpreted(job) && {};
  const runner = step && path ? { step, path } : undefined;
  return rebuildOrOwe({ job, command: job.groups[0]!.command, suite: suiteOf(job), runner });
}

/** `job` has one group, whose mutants are of unchanged code. */
export async function compareTests(job: Job, question: Question, into: Comparison): Promise<void> {
  const { edits, program, briefly } = question;
  const hasFresh = freshTests(edits).length > 0;
  const counts = program.length === 0 && hasFresh ? countGained : undefined;
  const hasMutants = job.groups[0]!.mutants.length > 0;
  const ask = hasMutants && (edits.some(mayWeaken) ? findLost : counts);
  if (!ask && !hasFresh) return;
  // What the engines would rebuild has old files in it, so one rebuild of today's takes their place.
  const hasty = { ...job, owed: [] };
  try {
    await settleOthers(job);
    if (ask) record(await ask(hasty, question, into), job, into);
    const { tests, unrun, late } = await newTestsOnBase(job, edits, program, briefly);
    into.newTests.push(...tests);
    into.unrun += unrun;
    into.late += late;
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    into.stopped = error.stop;
  } finally {
    if (!job.host.signal.aborted) await rebuildAll(job);
  }
}
