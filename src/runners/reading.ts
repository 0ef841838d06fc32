// Output may be a megabyte of anything, so patterns start at a line's start and are bounded.
import type { Reading } from '../model/suite.js';
import { tailOf } from '../system/output.js';
import { RUNNERS } from './list.js';
import type { Runner } from './runner.js';
import { overall } from './shared/summaries.js';

/** Compilers that a test runner may call as it loads a file. A run-time SyntaxError is not here. */
const COMPILERS = [
  /^.{0,300}\berror ?TS\d+: .*/m, // tsc, ts-jest, ts-node
  /^.{0,40}SyntaxError: .{1,300}\.[cm]?[jt]sx?: .{1,300}\(\d+:\d+\).*/m, // Babel
  /^\S{1,300}:\d+:\d+: ERROR: .*|^✘ \[ERROR\] .*/m, // esbuild
  /^.{0,40}\[PARSE_ERROR\] .*/m, // oxc
  /^.{0,40}Error: (\[(@vue|vue)\/compiler-sfc\]|Error parsing JavaScript expression:) .*/m, // Vue
  /^.{0,40}\b(Compile|Parse|Validation)Error: .{0,300}\.svelte\b.*/m, // Svelte
];

/** TypeScript numbers its syntax errors from 1000, and emits in spite of the others. */
const TYPE_ERROR = /\berror ?TS(?!1\d{3}:)/;

const CHECKERS = [
  /^\S{1,300}\.pyi?:\d+(:\d+)?: error: .*/m, // mypy
  /^ *\S{1,300}\.pyi?:\d+:\d+ - error: .*/m, // pyright
  /^ +\d+:\d+ +error {2}.*/m, // eslint
  /^\S{1,300}\.pyi?:\d+:\d+: [A-Z]{1,4}\d{3,4}\b.*/m, // flake8, pylint, ruff
  /^[A-Z]{1,4}\d{3,4} .*(?=\n +--> )/m, // ruff
  /^\[warn\] Code style issues .*/m, // prettier
  /^[Ww]ould reformat\b.*/m, // black, ruff format
  /^(vet: )?\S{1,300}\.go:\d+:\d+: .*/m, // go build, go vet
];

/** The threshold of nyc, c8, vitest, jest, pytest-cov, coverage.py and SimpleCov. */
const COVERAGE_SHORT =
  /^(ERROR: Coverage for |Jest: .{0,300}threshold|FAIL Required test coverage|(ERROR: )?Coverage failure: |SimpleCov failed with exit [23]\b)/m;

/** A shell's words for a program that is not installed, and Python's for a module. */
const MISSING = /(?:^| )([\w.-]{1,100}): (?:command )?not found$|: No module named (\w+)$/m;

function rejectionIn(readings: Reading[], diagnostics: RegExp[], output: string): Reading {
  const own = readings.find((reading) => reading.rejection);
  if (own) return own;
  for (const pattern of diagnostics) {
    const rejection = pattern.exec(output)?.[0];
    if (rejection)
      return {
        rejection,
        uncompilable: COMPILERS.includes(pattern) && !TYPE_ERROR.test(rejection),
      };
  }
  return {};
}

function combine(
  runners: Runner[],
  readings: Reading[],
  diagnostics: RegExp[],
  output: string,
): Reading {
  const tests = overall(readings.map((reading) => reading.tests));
  const failedTest = readings.find((reading) => reading.failedTest)?.failedTest;
  // A failing test may print anything, and tests that crash also fall short of a threshold.
  const { rejection, uncompilable } = failedTest ? {} : rejectionIn(readings, diagnostics, output);
  // Runners that print the same summary share its pattern.
  const patterns = new Set(runners.flatMap(({ summary }) => summary ?? []));
  const summaries = [...patterns].reduce((sum, one) => sum + (output.match(one)?.length ?? 0), 0);
  const errorsAt = readings.flatMap((reading) => reading.errorsAt ?? []);
  const missing = MISSING.exec(output)?.slice(1).find(Boolean);
  return {
    ...(tests && { tests }),
    ...(missing && { missing }),
    ...(failedTest && { failedTest: failedTest.trim().slice(0, 300) }),
    ...(rejection && { rejection: rejection.trim().slice(0, 300) }),
    ...(rejection && uncompilable && { uncompilable }),
    ...(summaries > 0 && { summaries }),
    ...(errorsAt.length > 0 && { errorsAt }),
    ...(tests === 'passed' && COVERAGE_SHORT.test(output) && { coverageShort: true }),
    ...(tests === 'passed' && /cover/i.test(tailOf(output)) && { speaksOfCoverage: true }),
  };
}

const withPlainLineEnds = (output: string) => output.replace(/\r\n?/g, '\n');

export function readTests(runner: Runner, raw: string): Reading {
  const output = withPlainLineEnds(raw);
  return combine(
    [runner],
    [runner.read(output)],
    runner.languages.includes('javascript') ? COMPILERS : [],
    output,
  );
}

/** For a step that may have run any test runner, compiler or checker. */
export function readAnything(raw: string): Reading {
  const output = withPlainLineEnds(raw);
  const readings = RUNNERS.map((runner) => runner.read(output));
  // Once tests have failed, a checker's words are a warning that let them start, or their output.
  const failed = readings.some(({ tests }) => tests === 'failed');
  return combine(RUNNERS, readings, failed ? COMPILERS : [...COMPILERS, ...CHECKERS], output);
}
