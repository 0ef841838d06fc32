// What single tests do on source that they were not written for.
import { rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Job } from '../../../engine/job.js';
import type { Run } from '../../../engine/run.js';
import type { Revision } from '../../../model/change.js';
import { applyEdits } from '../../../model/edit.js';
import { isSameFile } from '../../../model/paths.js';
import type { NewTest } from '../../../model/report.js';
import type { Source } from '../../../model/source.js';
import { relaunch, type Suite } from '../../../model/suite.js';
import type { OutlinedTest } from '../../../mutate/outline/index.js';
import { nameOf, testFinder } from '../../../mutate/outline/names.js';
import { readText } from '../../../system/files.js';
import { RERUNS } from './bound.js';
import { linesOf, printedIn } from './printed.js';
import { classesIn, goingOn, isOfClass } from './surefire.js';
import { afterBuilds, isInterpreted, runOnce, suiteOf, takenBack, testStepOf } from './trees.js';

/** A test file as it is to run, and what the tree holds in its place. */
export interface TestFile extends Revision {
  before: Source;
  tests: OutlinedTest[];
}

export interface Result {
  name: string;
  outcome: NewTest['onBase'];
  file: TestFile;
  /** Absent if only the whole file's result is known. */
  test?: OutlinedTest;
}

export interface Results {
  results: Result[];
  /** How many wanted tests it would have taken too many more runs to reach. */
  unrun: number;
  /** How many had no result when the last run was out of time. */
  late: number;
  /** The last run was of the whole suite, and it passed. */
  isGreen: boolean;
}

const LOAD_ERROR =
  /\b(ImportError|ModuleNotFoundError|SyntaxError|LoadError|ERR_MODULE_NOT_FOUND)\b|Cannot find module|_FailedTest|^error(\[E\d+\]|: could not compile)|COMPILATION ERROR/m;

const SKIPS =
  /\b(skip\w*|markTest\w+|todo|xit|ignore|Disabled\w*|Enabled\w+|assum\w+|xfail|expectedFailure|pending)\b/i;

export const isWhole = ({ test, outcome }: Result): boolean => !test || outcome === 'does-not-load';

export function without(
  { before }: Pick<TestFile, 'before'>,
  tests: readonly OutlinedTest[],
): Source {
  const edits = [...new Set(tests)]
    .filter(({ path }) => path === before.path)
    .map(({ disabling }) => disabling);
  return { ...before, text: applyEdits(before.text, edits) };
}

const forAll = (file: TestFile, tests: OutlinedTest[], outcome: Result['outcome']): Result[] =>
  tests
    .filter(({ path }) => path === file.before.path)
    .map((test) => ({ name: nameOf(test), outcome, file, test }));

const pathsOf = (files: TestFile[]) => files.map(({ before }) => before.path);

/** With a runner that reports on each test. A test that it says nothing of gets no result. */
async function examined(job: Job, files: TestFile[], open: OutlinedTest[], seconds: number) {
  const step = testStepOf(job);
  if (!step?.examination || suiteOf(job).steps.some(({ kind }) => kind === 'opaque'))
    return undefined;
  const { root, scratch } = job.workspace;
  const report = join(scratch, 'test-results');
  rmSync(report, { force: true });
  const launch = step.examination.launch(
    { files: pathsOf(files).map((path) => join(root, path)) },
    report,
  );
  const run = await runOnce(job, afterBuilds(job, [relaunch(step, launch)]), seconds);
  const read = step.examination.read(readText(report) ?? '');
  const rows = typeof read === 'string' ? [] : read;
  if (rows.length === 0) return { run, results: run.passed || run.noTests ? [] : undefined };

  const find = testFinder(files.flatMap(({ tests }) => tests));
  const results = rows.flatMap(({ test: name, passed, container }): Result[] => {
    const test = container ? undefined : find(name);
    const file = files.find(({ before }) => before.path === test?.path);
    return test && file && open.includes(test)
      ? [{ name, outcome: passed ? 'passes' : 'fails', file, test }]
      : [];
  });
  const broken = rows
    .filter(({ container, passed }) => container && !passed)
    .map(({ test }) => test);
  const unloaded = files.filter(
    ({ before: { path } }) =>
      !results.some(({ test }) => test!.path === path) &&
      // Go names a package, and the one at the root by its module alone.
      broken.some(
        (name) =>
          isSameFile(name, path) ||
          isSameFile(name, posix.dirname(path)) ||
          (path.endsWith('.go') && results.length === 0),
      ),
  );
  return {
    run,
    results: [...results, ...unloaded.flatMap((file) => forAll(file, open, 'does-not-load'))],
  };
}

/** Whether it, or what stands round the file's tests, says so. */
function mayBeSkipped({ before: { text }, tests }: TestFile, test: OutlinedTest): boolean {
  const around = applyEdits(
    text,
    tests.map(({ start, end }) => ({ start, end, text: '' })),
  );
  return SKIPS.test(test.shape.text) || SKIPS.test(around.replace(/^ *(import|from|use) .*/gm, ''));
}

/** From the output alone. A runner that names no passing test is taken at its word only if all passed. */
function inferred(files: TestFile[], open: OutlinedTest[], run: Run): Result[] {
  if (run.noTests) return [];
  const printed = printedIn(run.output);
  const isQuiet = !printed.some(({ passed }) => passed);
  const { failedTest } = run.reading;
  const first = failedTest && testFinder(files.flatMap(({ tests }) => tests))(failedTest);

  function outcomeOf(file: TestFile, test: OutlinedTest): Result['outcome'] | undefined {
    const lines = linesOf(test, printed);
    const failures = lines.filter(({ passed }) => !passed).length;
    if (lines.length > 0 && failures === 0) return 'passes';
    // unittest runs no function outside a class.
    const isPassedOver = test.scope.length === 0 && /^Ran \d+ tests? in /m.test(run.output);
    if (run.passed)
      return isQuiet && !isPassedOver && !mayBeSkipped(file, test) ? 'passes' : undefined;
    if (test === first && (failures > 0 || isQuiet || !test.isTitle)) return 'fails';
    const isAlone = !open.some((other) => other !== test && other.name === test.name);
    return failures > 0 && (isAlone || failures === lines.length) ? 'fails' : undefined;
  }
  const results = files.flatMap((file) =>
    file.tests.flatMap((test) => {
      const outcome = open.includes(test) && outcomeOf(file, test);
      return outcome ? [{ name: nameOf(test), outcome, file, test }] : [];
    }),
  );
  if (run.passed || run.endedBy) return results;

  const silent = files.filter(({ tests }) => tests.every((one) => !linesOf(one, printed).length));
  const named = silent.filter(({ before }) => run.output.includes(posix.parse(before.path).name));
  const blamed = named.length > 0 || files.length > 1 ? named : silent;
  if (run.reading.rejection || run.step.kind === 'build' || LOAD_ERROR.test(run.output))
    return [...results, ...blamed.flatMap((one) => forAll(one, open, 'does-not-load'))];
  // A test that the runner names, and that is none of these, says nothing of them.
  const isOthers =
    failedTest !== undefined && !blamed.some(({ before }) => isSameFile(failedTest, before.path));
  return results.length === 0 && blamed.length === 1 && !isOthers
    ? [{ name: blamed[0]!.before.path, outcome: 'fails', file: blamed[0]! }]
    : results;
}

/** From Maven's count of each class. `open` is what that leaves untold. */
function counted(files: TestFile[], wanted: OutlinedTest[], { output }: Run) {
  const classes = classesIn(output);
  const results: Result[] = [];
  const told = new Set<OutlinedTest>();
  for (const file of files)
    for (const test of file.tests.filter((one) => wanted.includes(one))) {
      const [own, ...again] = classes.filter((one) => isOfClass(test, one));
      if (!own || again.length > 0) continue;
      const skippable = file.tests.filter(
        (one) => isOfClass(one, own) && SKIPS.test(one.shape.text),
      );
      const fails = own.failed.has(test.name!);
      if (!fails && own.skipped > skippable.length) continue;
      told.add(test);
      if (fails || own.skipped === 0 || !skippable.includes(test))
        results.push({ name: nameOf(test), outcome: fails ? 'fails' : 'passes', file, test });
    }
  return { results, open: wanted.filter((one) => !told.has(one)) };
}

/** Not told to stop at the first failure, unless other flags would have a compiler start anew. */
function unhurried(job: Job): Suite {
  const known = job.groups[0]!.suites.findLast(({ languages }) => languages !== undefined);
  return isInterpreted(job) ? known! : goingOn(suiteOf(job));
}

/**
 * Runs the wanted tests of these files in a tree that has `others` taken back. A file that fails as a
 * whole is then replaced by what `aside` gives for it, so that the others can run. `runs` are paid for
 * however long they take.
 */
export async function resultsOf(
  job: Job,
  tree: { files: TestFile[]; others: Revision[]; aside(file: TestFile): Source | undefined },
  wanted: OutlinedTest[],
  { seconds, runs }: { seconds: number; runs: number },
): Promise<Results> {
  const results: Result[] = [];
  let open = wanted;
  let [isGreen, late] = [false, 0];
  const cheapUntil = performance.now() + 1000 * RERUNS.cheapSeconds;
  for (let done = 0; done < RERUNS.most && open.length > 0; done += 1) {
    if (done >= runs && performance.now() > cheapUntil)
      return { results, unrun: open.length, late: 0, isGreen };
    const files = tree.files.filter(({ tests }) => tests.some((test) => open.includes(test)));
    const failed = results.flatMap(({ outcome, test }) => (outcome === 'fails' && test) || []);
    const own = tree.files.map((file) => ({
      now: file.now,
      before: results.some((one) => one.file === file && isWhole(one))
        ? tree.aside(file)
        : without(file, failed),
    }));
    const there = await takenBack(job, [...tree.others, ...own]);
    const exact = await examined(there, files, open, seconds);
    const run = exact?.run ?? (await runOnce(there, unhurried(there), seconds));
    const sure = exact?.results ? { results: exact.results, open: [] } : counted(files, open, run);
    const found = [
      ...sure.results,
      ...(sure.open.length > 0 ? inferred(files, sure.open, run) : []),
    ];
    isGreen = !exact && run.passed;
    results.push(...found);
    open = open.filter(
      (one) => !found.some(({ test, file }) => (test ? test === one : file.tests.includes(one))),
    );
    // A compiled suite has several programs, and ends with the first that fails.
    const wentOn =
      !run.endedBy &&
      (isInterpreted(job)
        ? (exact?.results ?? printedIn(run.output).at(-1)?.passed)
        : !exact && sure.open.length === 0);
    late = run.endedBy === 'time' ? open.length : 0;
    const mayHaveStopped = !wentOn && found.some(({ outcome }) => outcome === 'fails');
    if (!mayHaveStopped && !found.some(isWhole)) break;
  }
  return { results, unrun: 0, late, isGreen };
}
