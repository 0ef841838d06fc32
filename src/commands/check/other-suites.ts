// The change's test files that the test command may not run, each with the command that would.
import { join, posix } from 'node:path';
import type { ChangedTest } from './unrun-tests.js';
import { languageOf } from '../../languages/index.js';
import { UserError } from '../../model/errors.js';
import { pathObjector } from '../../mutate/select.js';
import { targetFor } from '../../mutate/target.js';
import { detectCommand, detectOtherSuite, resolveSuites } from '../../runners/index.js';
import { quotePath } from '../../system/shell.js';
import { readSource } from '../../system/sources.js';
import { fromFolder, type Grouping } from './groups.js';
import { suitesAbove } from './suites.js';

const MOST_FILES = 50;
/** Named like a test, and holds none. */
const SUPPORT =
  /(^|\/)(conftest|(\w+[-_])?helpers?|setup-?tests?|test[-_]?(util|setup)s?|\w*TestCase|Pest)\.\w+$|(^|\/)(\w*fixtures\w*|testdata|__mocks__)\/|\.(test-d|bench)\./i;

export function isTestPath(path: string): boolean {
  return pathObjector({ include: [], exclude: [], directory: '' })(path) === 'test';
}

const isNamedAsTest = (path: string) =>
  languageOf(path)?.testFiles?.test(posix.basename(path)) === true && !SUPPORT.test(path);

/** For a file that belongs to no script of its own. */
function usualCommand(cwd: string, file: string, language: string): string | undefined {
  const usual = detectCommand(cwd, file, language)?.command;
  const takesFiles = usual && /(pytest|rspec|phpunit)$/.test(usual) && !usual.startsWith('cd ');
  return takesFiles ? `${usual} ${quotePath(file)}` : usual;
}

/** What a command runs, so that a script which is a part of another is known as such. */
function testLabels(command: string, cwd: string): string[] {
  try {
    const steps = resolveSuites(command, cwd)[0]?.steps ?? [];
    return steps.flatMap(({ kind, label, home }) =>
      kind === 'build' ? [] : `${home?.directory} ${label}`,
    );
  } catch (error) {
    // It runs only checks.
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** `commands` are those that ran, in the tree at `root`. */
export async function changedTests(
  paths: readonly string[],
  commands: string[],
  { place, cmd, suites = [] }: Grouping,
  root: string,
): Promise<ChangedTest[]> {
  const tests: ChangedTest[] = [];
  const testsOf = (command: string) => testLabels(command, join(place.root, place.directory));
  const ran = new Set(commands.flatMap(testsOf));
  const changed = paths.filter((path) => !isTestPath(path)).map((path) => join(root, path));
  const candidates = paths
    .filter(
      (path) => (!place.directory || path.startsWith(`${place.directory}/`)) && isTestPath(path),
    )
    .sort((a, b) => Number(isNamedAsTest(b)) - Number(isNamedAsTest(a)));
  for (const path of candidates.slice(0, MOST_FILES)) {
    const own = suitesAbove(suites, path);
    // With several suites, a test may belong to one that had nothing to try.
    if (suites.length > 0 && (own.length !== 1 || cmd)) continue;
    const { directory = place.directory, cmd: given = cmd } = own[0] ?? {};
    const inPlace = (command: string) => fromFolder(place.directory, directory, command);
    if (given && !commands.includes(inPlace(given))) continue;

    const language = languageOf(path)?.name ?? '';
    const [cwd, file] = [join(place.root, directory), posix.relative(`/${directory}`, `/${path}`)];
    const other = detectOtherSuite(cwd, file, language);
    // Whether a helper is loaded says nothing about the tests that the change came with.
    if (other ? SUPPORT.test(path) : !given || !isNamedAsTest(path)) continue;
    const found = other?.command ?? usualCommand(cwd, file, language);
    const command = found && inPlace(found);
    if (command && testsOf(command).every((label) => ran.has(label))) continue;
    if (
      !isNamedAsTest(path) &&
      tests.some((test) => test.command === command && isNamedAsTest(test.target.source.path))
    )
      continue;
    const source = readSource(place.root, path);
    if ('cause' in source) continue;
    tests.push({
      target: await targetFor(source),
      command,
      certain: commands.every((one) => other?.isLeftOutBy?.(one)),
      suites:
        command && !given
          ? () => resolveSuites(command, join(root, place.directory), changed)
          : undefined,
    });
  }
  return tests;
}
