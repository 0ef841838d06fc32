// Names the test that failed as the switch runtime does: by its binary, not by its import path.
import { dirname, join, posix, relative, sep } from 'node:path';
import { readText } from '../../system/files.js';
import { jsonLines } from '../shared/examining.js';

/** A binary that runs without `go test` does not say whose it is, so its launch prints this first. */
export const ANNOUNCEMENT = 'bugbait runs the tests of ';

function importPathOf(directory: string): string | undefined {
  for (let root = directory; ; root = dirname(root)) {
    const module = /^\s*module\s+"?([^\s"]+)/m.exec(readText(join(root, 'go.mod')) ?? '')?.[1];
    if (module) return posix.join(module, ...relative(root, directory).split(sep));
    if (root === dirname(root)) return undefined;
  }
}

const testIn = (output: string) => /^--- FAIL: (\S+)/m.exec(output)?.[1];

function firstFailure(output: string): { Package?: string; Test?: string } {
  const events = jsonLines<{ Action?: string; Package?: string; Test?: string }>(output);
  const event = events.find(({ Action, Package }) => Action === 'fail' && Package);
  if (event) return event;
  const failed = /^FAIL\t(\S+)\t/m.exec(output);
  if (!failed) return {};
  // What came before another package's result is that package's.
  const own = output.slice(0, failed.index).split(/^(?:ok {2}|\? {3})\t/m);
  return { Package: failed[1], Test: testIn(own.at(-1)!) };
}

export function failedIn(output: string, binaries: string[]): string | undefined {
  // Examples and fuzz tests are logged under their binary alone.
  const named = (binary: string | undefined, test = '') =>
    binary && test.startsWith('Test') ? `${binary}::${test.split('/')[0]}` : binary;
  if (output.startsWith(ANNOUNCEMENT)) {
    const test = testIn(output);
    return test && named(output.slice(ANNOUNCEMENT.length, output.indexOf('\n')), test);
  }
  const { Package, Test } = firstFailure(output);
  return named(Package && binaries.find((one) => importPathOf(dirname(one)) === Package), Test);
}
