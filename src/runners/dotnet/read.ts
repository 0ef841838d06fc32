import type { Reading } from '../../model/suite.js';
import { placesIn } from '../shared/places.js';
import { summarise } from '../shared/summaries.js';

export const SUMMARY = new RegExp(
  [
    /^ *(Passed|Failed|Skipped)! +- Failed: +\d+, Passed: +\d+/, // VSTest
    /^Test Run (Successful|Failed|Aborted)\b/, // VSTest, verbose or after a crash
    /^No test (is available in|matches the given testcase filter) /,
    /^ *Test run summary: (Passed!|Failed!|Aborted|Zero tests ran)/, // Microsoft.Testing.Platform
    /^.{0,300}\b(error( run failed)? ?: Tests failed|Tests succeeded): '/, // the same, under MSBuild
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

const FAILED_TEST = [
  /^ {2}Failed (\S.{0,300}?) \[[<\d][^\]\n]{0,30}\]$/m,
  /^\[xUnit\.net [\d:.]+\] +(\S.{0,300}) \[FAIL\]$/m,
  /^failed (\S.{0,300}) \(\d[\dhms ]{0,20}s\)$/m,
];
const BUILD_ERROR =
  /^.{0,400}?: error ((?!TS)[A-Z][A-Za-z]{1,9}\d{3,5}: .{1,400}?) \[.{1,400}proj(::.{1,100})?\]$/m;
const ERROR_AT = /^ *(?:\d+>)?(.{1,400}?\.cs)\((\d+),(\d+)(?:,\d+,\d+)?\): error CS/gm;

function judge(line: string): Reading['tests'] {
  if (/^No test|Zero tests|Failed: +0, Passed: +0$/.test(line)) return 'none';
  return /Failed[!.]|Run Failed|Aborted|Tests failed/.test(line) ? 'failed' : 'passed';
}

export function read(output: string): Reading {
  const rejection = BUILD_ERROR.exec(output)?.[1];
  return {
    tests: summarise(output, SUMMARY, judge),
    failedTest: FAILED_TEST.map((pattern) => pattern.exec(output)?.[1]).find(Boolean),
    rejection,
    errorsAt: placesIn(output, ERROR_AT),
    // Analyzers have other prefixes.
    uncompilable: rejection?.startsWith('CS'),
  };
}
