import type { Reading } from '../../model/suite.js';
import { byCounts, overall, summarise } from '../shared/summaries.js';

const SUMMARY = /^test result: (ok|FAILED)\. \d+ passed.*/gm;
const NEXTEST_SUMMARY = /^ +Summary \[ *[\d.]+s\] .*/gm;
export const ANY_SUMMARY = new RegExp(`${SUMMARY.source}|${NEXTEST_SUMMARY.source}`, 'gm');
const PROGRAM = /^ +(Running|Doc-tests) \S/gm;
/** Also said of a test program that crashed before its summary. On one core, that is in a test's line. */
const FAILED =
  /^(test .{1,300} \.\.\. )?error: ((doc)?test failed, to rerun pass|test run failed$|\d+ targets? failed)/m;
const NOT_BUILT = /^error: (could not compile `|failed to run custom build command for `).*/m;
const DIAGNOSTIC = /^(?:\S{1,300}\.rs:\d+:\d+: )?error(?:\[E\d+\])?: (.*)/m;
/** In the long and in the short format. A warning has a place too, but breaks nothing. */
const ERROR_AT =
  /^error(?:\[E\d+\])?: .*\n(?: {2,}\S.*\n){0,9}? *--> (.{1,300}):(\d+):(\d+)$|^(\S{1,300}\.rs):(\d+):(\d+): error/gm;

/** A trial prints this and its binary's name first, as the harness names a test without it. */
export const ANNOUNCEMENT = 'bugbait runs the tests of ';

export const DOCTESTS = 'doc-tests';

const FAILED_TEST = [
  /^ +(?:FAIL|SIG[A-Z]+|ABORT) \[ *[\d.]+s\] (?:\([^)\n]{1,30}\) )?\S+ (.+)/m,
  /^test (.{1,300}?)(?: - should panic)? \.\.\. FAILED$/m,
  /^failures:\n {4}(\S.*)/m,
  /^thread '(.{1,300})' (?:\(\d+\) )?has overflowed its stack/m,
];

function resultOf(output: string): Reading['tests'] {
  if (FAILED.test(output)) return 'failed';
  const result = overall([
    summarise(output, SUMMARY, byCounts),
    summarise(output, NEXTEST_SUMMARY, byCounts),
  ]);
  // A program with a harness of its own runs tests, and prints no summary that we know.
  const count = (pattern: RegExp) => output.match(pattern)?.length ?? 0;
  return result === 'none' && count(PROGRAM) > count(SUMMARY) ? undefined : result;
}

function errorsAt(output: string): Reading['errorsAt'] {
  return [...output.matchAll(ERROR_AT)].map((match) => {
    const [file = '', line, column] = match.slice(1).filter(Boolean);
    return { file, line: Number(line), column: Number(column) };
  });
}

function withBinary(output: string, test: string | undefined): string | undefined {
  if (!test || !output.startsWith(ANNOUNCEMENT)) return test;
  return `${output.slice(ANNOUNCEMENT.length, output.indexOf('\n'))}::${test}`;
}

const NEXTEST_FAILURE =
  /^ +(?:FAIL|SIG[A-Z]+|ABORT) \[ *[\d.]+s\] (?:\([^)\n]{1,30}\) )?(?:\S*[:/])?([\w-]+) (.+)/m;
const STARTED = /^ +(?:Running .*[/\\]([\w-]+)-[\da-f]{16}\b|Doc-tests \S)/gm;

/** The test that failed, with its binary, as the switch runtime names them. */
export function failedIn(output: string): string | undefined {
  const { failedTest } = read(output);
  if (!failedTest || output.startsWith(ANNOUNCEMENT)) return failedTest;
  const [, binary, test] = NEXTEST_FAILURE.exec(output) ?? [];
  if (binary) return `${binary.replaceAll('-', '_')}::${test}`;
  if (/\(line \d+\)/.test(failedTest)) return DOCTESTS;
  // Cargo stops after the first binary that fails. With `--quiet` it names none.
  const last = [...output.matchAll(STARTED)].at(-1)?.[1];
  return last && `${last}::${failedTest}`;
}

export function read(output: string): Reading {
  const tests = resultOf(output);
  // Passing tests may run a compiler, or fail once and be retried.
  if (tests === 'passed' && !NOT_BUILT.test(output)) return { tests };
  const failedTest = FAILED_TEST.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
  const isRejected = tests !== 'failed' && NOT_BUILT.test(output);
  return {
    tests,
    failedTest: failedTest === 'rustc' ? undefined : withBinary(output, failedTest),
    rejection: isRejected ? DIAGNOSTIC.exec(output)?.[1] : undefined,
    uncompilable: !/rust-clippy|clippy::/.test(output),
    errorsAt: isRejected ? errorsAt(output) : undefined,
  };
}
