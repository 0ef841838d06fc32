import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { sitesOf } from '../../src/engine/versions.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { resolveSuites } from '../../src/runners/index.ts';
import { readAnything } from '../../src/runners/reading.ts';
import { examples, wrap } from '../mutate/examples/c.js';
import { fileOf, mutantsOf } from '../mutate/support.js';
import { folder } from '../runners/support.js';
import { project, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const STRICT = '-Wall -Wextra -Wpedantic -Werror';
const CPP = `struct Box { int n = 1; int *p = 0; explicit operator bool() const { return n > 0; } };
template <int N> constexpr int twice() { return N * 2; }
int use(Box box, int a) {
  if (int n = a + twice<2>()) return n;
  auto less = [](int x) -> bool { return x < 3; };
  if (box) throw a;
  return less(a) ? a : box.n;
}
`;

/** Each mutant among probes on every site, and the traps. */
async function versionsOf(text) {
  const mutants = await mutantsOf('a.h', text);
  const target = await targetFor(fileOf('a.h', text).source);
  const probes = sitesOf(mutants).map((site, key) => ({ site, key }));
  const probed = ({ edit }) => target.probed({ folder: '/é "??/', probes, loadKey: 99, edit });
  return [...mutants.map(probed), target.trapped(sitesOf(mutants))];
}

for (const [compiler, flags, extra] of [
  ['gcc', '-x c -std=c89', []],
  ['clang', '-x c -std=c89', []],
  ['g++', '-x c++ -std=c++11', [CPP]],
  ['clang', '-x c++ -std=c++11', [CPP]],
]) {
  needing(`${compiler} --version`)(`${compiler} ${flags} accepts mutants and probes`, async () => {
    const snippets = Object.values(examples).flatMap((list) => list.map(([one]) => one));
    const texts = [wrap(snippets.join('\n')), ...extra];
    const versions = (await Promise.all(texts.map(versionsOf))).flat();
    const files = Object.fromEntries(versions.map((text, index) => [`m${index}.h`, text]));
    const args = [...`${flags} ${STRICT} -fsyntax-only`.split(' '), ...Object.keys(files)];
    const result = spawnSync(compiler, args, { cwd: folder(files), encoding: 'utf8' });
    expect(result).toMatchObject({ stderr: '', status: 0 });
  });
}

const HEADER = `#ifndef SHOP_H
#define SHOP_H
static inline void tight(int *n) { *n += *n; }

static inline void loose(int *n) { *n += *n; }
static inline void idle(int *n) { *n += *n; }
#ifdef ELSEWHERE
static inline void absent(int *n) { *n += *n; }
#endif
enum { LINE = __LINE__ };
#endif
`;
const MAIN = `#include <assert.h>
#include "shop.h"
#include "shop.h"
int main(void) { int n = 2; tight(&n); assert(n == 4 && LINE == 10); loose(&n); return 0; }
`;

async function expectOneOfEach(files, header, caughtBy) {
  const shop = project(files, { [header]: HEADER });
  const { report } = await shop.check();
  expect(['caught', 'missed', 'unreached'].map((status) => withStatus(report, status))).toEqual([
    ['3: += -> -='],
    ['5: += -> -='],
    ['6: += -> -='],
  ]);
  expect(JSON.stringify(report)).toContain(caughtBy);
  expect(JSON.stringify(report)).toContain('not built on this platform');
  expect(String(shop.git('status', '--porcelain')).trim()).toBe(`?? ${header}`);
}

needing('make --version', 'cc --version')('C, with a Makefile that ignores headers', () =>
  expectOneOfEach(
    {
      '.gitignore': 'run\n',
      Makefile: `test: run\n\t./run\nrun: test.c\n\t$(CC) ${STRICT} -o run test.c\n`,
      'test.c': MAIN,
    },
    'shop.h',
    'test.c:4',
  ),
);

needing('cmake --version', 'c++ --version')('C++, with CTest and no build folder', () =>
  expectOneOfEach(
    {
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)\nproject(shop CXX)\nenable_testing()
add_compile_options(${STRICT})\nadd_executable(run test.cpp)\nadd_test(NAME doubles COMMAND run)\n`,
      'test.cpp': MAIN.replaceAll('shop.h', 'shop.hpp'),
    },
    'shop.hpp',
    'doubles',
  ),
);

test('a bare ctest gets a build step', () => {
  const [{ steps }] = resolveSuites('ctest --test-dir out -C Debug', folder());
  expect(steps.map(({ kind, command }) => `${kind}: ${command}`)).toEqual([
    'build: cmake --build out --config Debug',
    'test: ctest --stop-on-failure --test-dir out -C Debug',
  ]);
});

test.each([
  [
    "a.c:3:9: error: 'x' undeclared\nmake: *** [Makefile:2: a] Error 1",
    { uncompilable: true, rejection: "'x' undeclared" },
  ],
  [
    "a.c:(.text+0x5): undefined reference to `g'",
    { uncompilable: true, rejection: "undefined reference to `g'" },
  ],
  [
    '[  FAILED  ] Shop.Adds (0 ms)\n[  PASSED  ] 1 test.',
    { summaries: 1, tests: 'failed', failedTest: 'Shop.Adds' },
  ],
  [
    '[  PASSED  ] 1 test.\nmake: *** [Makefile:2: test] Segmentation fault',
    { summaries: 1, tests: 'failed' },
  ],
  ['All tests passed (1 assertion in 1 test case)', { summaries: 1, tests: 'passed' }],
  [
    `${'-'.repeat(79)}\nadds up\n${'-'.repeat(79)}\nca.cpp:2\n${'.'.repeat(79)}\n\nca.cpp:2: FAILED:\ntest cases: 1 | 1 failed`,
    { summaries: 1, tests: 'failed', failedTest: 'adds up' },
  ],
  [
    'TEST CASE:  adds up\n\ndo.cpp:3: ERROR: CHECK( 1==2 ) is NOT correct!\n[doctest] test cases: 1 | 0 passed | 1 failed | 0 skipped',
    { summaries: 1, tests: 'failed', failedTest: 'adds up' },
  ],
  ['No tests were found!!!', { summaries: 1, tests: 'none' }],
])('reads %j', (output, reading) => {
  expect(readAnything(output)).toEqual(reading);
});
