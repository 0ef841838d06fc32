// What a runner with no report of its own prints about single tests.
import type { OutlinedTest } from '../../../mutate/outline/index.js';
import { patternOf } from '../../../mutate/outline/names.js';

export interface Printed {
  name: string;
  passed: boolean;
}

/** TAP, the spec reporters, unittest and cargo. */
const PASSED =
  /^ *(?:ok \d+ - |[✔✓√] )(.+)|^(?:test )?(\S+(?: \([\w.]+\))?) (?:- should panic )?\.\.\. ok$/;
const FAILED =
  /^ *(?:not ok \d+ - |✖ |\d+\) |(?:FAIL|ERROR): )(.+)|^test (\S+) (?:- should panic )?\.\.\. FAILED$/;
const DID_NOT_COUNT = / # (SKIP|TODO)|ms\) # /;

export function printedIn(output: string): Printed[] {
  return output.split('\n').flatMap((line) => {
    if (line.length > 1000 || DID_NOT_COUNT.test(line)) return [];
    const passed = PASSED.exec(line);
    const [, title, name = title] = passed ?? FAILED.exec(line) ?? [];
    const own = name?.replace(/ \([\d.]+m?s\)$/, '').replace(/\\([#\\])/g, '$1');
    return own ? [{ name: own, passed: passed !== null }] : [];
  });
}

/** The lines that may be of this test. Others of its name have theirs among them. */
export function linesOf(test: OutlinedTest, printed: Printed[]): Printed[] {
  const pattern = patternOf(test, true);
  return test.name === undefined ? [] : printed.filter(({ name }) => pattern.test(name));
}
