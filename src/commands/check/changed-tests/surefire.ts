// What Maven prints about each class of tests. It names the tests that fail, and counts the rest.
import { posix } from 'node:path';
import type { Suite } from '../../../model/suite.js';
import type { OutlinedTest } from '../../../mutate/outline/index.js';
import { failureIn, STOPS_EARLY } from '../../../runners/maven/index.js';

export interface ClassReport {
  /** With its package. */
  name: string;
  /** The methods that failed. */
  failed: Set<string>;
  skipped: number;
}

const HEAD =
  /^\[[A-Z]+\] Tests run: [1-9]\d*, Failures: (\d+), Errors: (\d+), Skipped: (\d+), .{1,80} --? in ([\w.$]+)$/;
const FAILURE = /<<< (FAILURE|ERROR)!/;

/** Leaves out a class with a failure that is not one method's, as that of its set-up is. */
export function classesIn(output: string): ClassReport[] {
  return output.split(/^(?=\[[A-Z]+\] Tests run: )/m).flatMap((section) => {
    const [head = '', ...lines] = section.split(/\r?\n/);
    const [, failures, errors, skipped, name] = HEAD.exec(head) ?? [];
    if (!name) return [];
    const failed = lines.filter((line) => FAILURE.test(line));
    const methods = failed.flatMap((line) => {
      const [type, method = ''] = failureIn(`${head}\n${line}`) ?? [];
      return type === name ? method : [];
    });
    const isWhole = [failed.length, Number(failures) + Number(errors)].every(
      (count) => count === methods.length,
    );
    return isWhole ? { name, failed: new Set(methods), skipped: Number(skipped) } : [];
  });
}

export function isOfClass({ path, scope }: OutlinedTest, { name }: ClassReport): boolean {
  const folders = name.split('.');
  const isInPackage = `/${posix.dirname(path)}`.endsWith(`/${folders.slice(0, -1).join('/')}`);
  return folders.at(-1) === scope.join('$') && (folders.length === 1 || isInPackage);
}

/** Other flags stay, so that it builds and prints as before. */
export const goingOn = (suite: Suite): Suite => ({
  ...suite,
  steps: suite.steps.map((step) => ({
    ...step,
    command: step.command.replace(` ${STOPS_EARLY}`, ''),
  })),
});
