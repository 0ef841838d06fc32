// What single tests do on source that they were not written for.
import { rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Job } from '../../../engine/job.js';
import { baselineLimits } from '../../../engine/limits.js';
import { runSuite, type Run } from '../../../engine/run.js';
import type { Revision } from '../../../model/change.js';
import { applyEdits } from '../../../model/edit.js';
import { isSameFile, testName } from '../../../model/paths.js';
import type { NewTest } from '../../../model/report.js';
import type { Source } from '../../../model/source.js';
import { relaunch, type Suite } from '../../../model/suite.js';
import type { OutlinedTest } from '../../../mutate/outline/index.js';
import { nameOf, testFinder } from '../../../mutate/outline/names.js';
import { readText } from '../../../system/files.js';
import { afterBuilds, suiteFor, suiteOf, takenBack, testStepOf } from './trees.js';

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

/** A runner that stops at a failure is started again, up to this many times in all. */
const MOST_RUNS = 8;
const LOAD_ERROR =
  /\b(ImportError|ModuleNotFoundError|SyntaxError|LoadError|ERR_MODULE_NOT_FOUND)\b|Cannot find module|_FailedTest|^error(\[E\d+\]|: could not compile)|COMPILATION ERROR/m;

export const isWhole = ({ test, outcome }: Result): boolean => !test || outcome === 'does-not-load';

export function without({ before }: TestFile, tests: readonly OutlinedTest[]): Source {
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

/** `seconds` is for one run: the base may hang on what a new test gives it. */
const runOnce = (job: Job, suite: Suite, seconds: number) => {
  const limits = baselineLimits(job);
  return runSuite(job, suite, [], { ...limits, seconds: Math.min(seconds, limits.seconds) });
};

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

/** From a run that tells of its first failure at most. */
function inferred(job: Job, files: TestFile[], open: OutlinedTest[], run: Run): Result[] {
  if (run.passed) return files.flatMap((file) => forAll(file, open, 'passes'));
  const fast = testStepOf(job)?.fast;
  const failed =
    (typeof fast === 'object' && fast.failedIn?.(run.output)) || run.reading.failedTest;
  const test = failed ? testFinder(files.flatMap(({ tests }) => tests))(failed) : undefined;
  const file = files.find(({ before }) => before.path === test?.path);
  if (test && file)
    return [
      {
        name:
          failed!.includes('::') && !/\.(rs|java|kt)$/.test(test.path)
            ? testName(job.workspace.root, failed!)
            : nameOf(test),
        outcome: 'fails',
        file,
        test,
      },
    ];

  const named = files.filter(({ before }) => run.output.includes(posix.parse(before.path).name));
  const blamed = named.length > 0 || files.length > 1 ? named : files;
  if (run.reading.rejection || run.step.kind === 'build' || LOAD_ERROR.test(run.output))
    return blamed.flatMap((one) => forAll(one, open, 'does-not-load'));
  return blamed.length === 1 && !run.endedBy
    ? [{ name: blamed[0]!.before.path, outcome: 'fails', file: blamed[0]! }]
    : [];
}

/**
 * Runs the wanted tests of these files in a tree that has `others` taken back. A file that fails as a
 * whole is then replaced by what `aside` gives for it, so that the others can run.
 */
export async function resultsOf(
  job: Job,
  tree: { files: TestFile[]; others: Revision[]; aside(file: TestFile): Source | undefined },
  wanted: OutlinedTest[],
  seconds: number,
): Promise<Result[]> {
  const results: Result[] = [];
  let open = wanted;
  for (let runs = 0; runs < MOST_RUNS && open.length > 0; runs += 1) {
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
    const run =
      exact?.run ??
      (await runOnce(there, suiteFor(there, pathsOf(files)) ?? suiteOf(there), seconds));
    const found = exact?.results ?? inferred(there, files, open, run);
    results.push(...found);
    open = open.filter(
      (one) => !found.some(({ test, file }) => (test ? test === one : file.tests.includes(one))),
    );
    if (run.passed || found.length === 0) break;
  }
  return results;
}
