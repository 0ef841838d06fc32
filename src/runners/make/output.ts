// What C and C++ compilers, linkers and test libraries print.
import type { Reading } from '../../model/suite.js';
import { placesIn } from '../shared/places.js';
import { overall, summarise } from '../shared/summaries.js';

const SOURCE = String.raw`\.(?:[ch](?:c|h|pp|xx|\+\+)?|inl|ipp|tcc)`;
const DIAGNOSTICS = [
  new RegExp(String.raw`^.{1,300}${SOURCE}:\d+:\d+: (?:fatal )?error: (.*)`, 'm'),
  new RegExp(String.raw`^.{1,300}${SOURCE}\(\d+(?:,\d+)?\): (?:fatal )?error (C\d+: .*)`, 'm'),
  /^.{0,400}: ((?:undefined reference to|multiple definition of) .*)/m,
  /^(?:collect2|clang(?:\+\+)?(?:-\d+)?|ld\.lld): error: (.*)/m,
  /^cc1(?:plus)?: (.* warnings being treated as errors)/m,
];

const ERROR_AT = new RegExp(
  String.raw`^(.{1,300}?${SOURCE}):(\d+):(\d+): (?:fatal )?error: `,
  'gm',
);

/** GoogleTest, Catch2 and doctest. */
export const SUMMARY =
  /^(\[ {2}(PASSED|FAILED) {2}\] \d+ tests?|All tests passed \(|No tests ran$|(\[doctest\] )?test cases: +\d+ \|).*/gm;
const ASSERTION =
  /^.{1,100}: (.{1,300}\.\w+:\d+): .{1,400}: Assertion .* failed\.$|^Assertion failed: .*, file (.{1,300}, line \d+)\.?$/m;
const FAILED_TESTS = [
  /^\[ {2}FAILED {2}\] ([\w/]+\.[\w/]+)/m,
  /^-{79}\n(.+)\n(?: .*\n){0,20}-{79}\n.+\n\.{79}\n\n.{1,300}: FAILED:/m,
  /^TEST CASE: +(.+)\n(?:.*\n){1,20}?.{1,300}: (?:FATAL )?ERROR: /m,
  ASSERTION,
];
/** A program that dies prints no summary, and an earlier program's pass must not stand for it. */
const CRASH =
  /^(g?make(\[\d+\])?: \*\*\* .{0,300}\] |.{0,200}line \d+: +\d+ )?(Segmentation fault|Aborted|Floating point exception|Bus error)\b|^==\d+==ERROR: \w+Sanitizer/m;

function firstCapture(patterns: RegExp[], output: string): string | undefined {
  return patterns.map((pattern) => pattern.exec(output)?.slice(1).find(Boolean)).find(Boolean);
}

function judge(line: string): Reading['tests'] {
  if (/FAILED|\b[1-9]\d* failed(?! as)/.test(line)) return 'failed';
  return /^No tests|\] 0 tests|cases: +0 /.test(line) ? 'none' : 'passed';
}

export function readNative(output: string): Reading {
  const failedTest = firstCapture(FAILED_TESTS, output);
  const rejection = firstCapture(DIAGNOSTICS, output);
  const summary = summarise(output, SUMMARY, judge);
  const failed = failedTest || (summary && CRASH.test(output));
  return {
    tests: overall([summary, failed ? 'failed' : undefined]),
    failedTest,
    rejection,
    errorsAt: placesIn(output, ERROR_AT),
    // clang-tidy words its findings as the compiler does.
    uncompilable: !rejection?.includes('-warnings-as-errors]'),
  };
}
