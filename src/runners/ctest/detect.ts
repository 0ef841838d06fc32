import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Detected } from '../../model/suite.js';
import { hashOf, listFolder, readText } from '../../system/files.js';
import { quotePath } from '../../system/shell.js';

const BRACKET_COMMENT = /#\[(=*)\[[^]*?(\]\1\]|$)/g;
const HAS_TESTS = /^[ \t]*(enable_testing\s*\(|include\s*\(\s*CTest\b)/im;
const TEST_OPTION =
  /^[ \t]*option\s*\(\s*(\w*(?:BUILD|ENABLE|WITH)_?(?:UNIT_?)?TEST(?:S|ING)?)\s/gim;

/** A build folder with tests that was configured from this very tree, and not from its original. */
function configuredFolder(directory: string): string | undefined {
  const below = (parent: string) =>
    listFolder(join(directory, parent)).map((name) => `${parent}/${name}`);
  const folders = ['build', ...listFolder(directory), ...below('build'), ...below('out/build')];
  return folders.find((folder) => {
    if (!existsSync(join(directory, folder, 'CTestTestfile.cmake'))) return false;
    const cache = readText(join(directory, folder, 'CMakeCache.txt')) ?? '';
    const home = /^CMAKE_HOME_DIRECTORY:INTERNAL=(.*)/m.exec(cache)?.[1];
    return home && existsSync(home) && realpathSync(home) === realpathSync(directory);
  });
}

const buildAndTest = (folder: string) =>
  `cmake --build ${folder} --parallel ${availableParallelism()} && ctest --test-dir ${folder}`;

export function detect(directory: string): Detected | undefined {
  const lists = readText(join(directory, 'CMakeLists.txt'))?.replace(BRACKET_COMMENT, '');
  if (lists === undefined) return undefined;
  const own = configuredFolder(directory);
  if (own) {
    const folder = quotePath(own);
    return { command: buildAndTest(folder), evidence: `${own}/CMakeCache.txt` };
  }
  if (!HAS_TESTS.test(lists)) return undefined;
  // The tests' temporary folder is private to the run, and is removed after it.
  const temporary = process.platform === 'win32' ? '$env:TEMP' : '$TMPDIR';
  const folder = `"${temporary}/cmake-${hashOf(directory).slice(0, 8)}"`;
  const options = [...lists.matchAll(TEST_OPTION)].map(([, name]) => ` -D${name}=ON`).join('');
  return {
    command: `cmake -S . -B ${folder}${options} && ${buildAndTest(folder)}`,
    evidence: 'CMakeLists.txt',
  };
}
