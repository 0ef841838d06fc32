import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sitesOf } from '../../src/engine/versions.ts';
import { resolveSuites } from '../../src/runners/index.ts';
import { readAnything } from '../../src/runners/reading.ts';
import { examples, wrap } from '../mutate/examples/c.js';
import { folder } from '../runners/support.js';
import { project, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { fillSlots, linesOf, switched } from './switched.js';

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

/** The switches, each mutant without one among probes on every site, and the traps. */
async function versionsOf(text) {
  const { mutants, target, without, text: all } = await switched('a.h', text);
  const probes = sitesOf(mutants).map((site, key) => ({ site, key }));
  const probed = ({ edit }) => target.probed({ folder: '/é "??/', probes, loadKey: 99, edit });
  return [all, ...[mutants[0], ...without].map(probed), target.trapped(sitesOf(mutants))];
}

for (const [compiler, flags, extra] of [
  ['gcc', '-x c -std=c89', []],
  ['clang', '-x c -std=c89', []],
  ['g++', '-x c++ -std=c++11', [CPP]],
  ['clang', '-x c++ -std=c++11', [CPP]],
]) {
  needing(`${compiler} --version`)(`${compiler} ${flags} accepts switches and probes`, async () => {
    const snippets = Object.values(examples).flatMap((list) => list.map(([one]) => one));
    const texts = [wrap(snippets.join('\n')), ...extra];
    const versions = (await Promise.all(texts.map(versionsOf))).flat();
    const files = Object.fromEntries(versions.map((text, index) => [`m${index}.h`, text]));
    const args = [...`${flags} ${STRICT} -fsyntax-only`.split(' '), ...Object.keys(files)];
    const result = spawnSync(compiler, args, { cwd: folder(files), encoding: 'utf8' });
    expect(result).toMatchObject({ stderr: '', status: 0 });
  });
}

const SAMPLE = `static int NAME(int a, const char *s) {
  long sum = a * 2;
  const char *rest = s + 1;
  for (; *s; s++) {
    if (*s == '"') continue; // a "comment
    else if (a > 2 && // another
             *s != '/') sum += 3;
    else break;
  }
  return sum - *rest + __LINE__;
}
`;

needing('cc --version')('a switch does what its rewritten mutant does', async () => {
  const file = await switched('a.c', SAMPLE);
  const texts = fillSlots(file);
  const names = texts.map((_, slot) => `f${slot}`);
  const cwd = folder({
    'a.c': `${file.text.replaceAll('NAME', 'on')}${texts.map((text, slot) => `#line 1\n${text.replaceAll('NAME', names[slot])}`).join('')}
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int (*const all[])(int, const char *) = { ${names} }, a;
  for (a = 1; a < 5; a++)
    printf("%d ", on(a, "xa\\"b/c" + 1) - all[atoi(getenv("BUGBAIT_SLOT"))](a, "xa\\"b/c" + 1));
  for (a = 0; a < 1024; a++) on(1, "ab");
}`,
  });
  expect(spawnSync('cc', ['-w', 'a.c'], { cwd }).status).toBe(0);
  const run = (slot) =>
    spawnSync('./a.out', { cwd, env: { BUGBAIT_SLOT: slot }, encoding: 'utf8' });
  expect(linesOf(file.held)).toEqual(expect.arrayContaining([2, 3, 5, 6, 7, 8]));
  expect(texts.map((_, slot) => run(slot).stdout)).toEqual(texts.map(() => '0 0 0 0 '));
  const log = file.slot(0).read();
  expect(log.hitOf(file.held[0])).toMatchObject({ ran: true, loads: 1 });
  expect(log.count).toBeGreaterThanOrEqual(4096);
  expect(run(999).status).toBe(97);
});

test.each([
  ['a label', 'if (a > b) { out: ; }'],
  ["another statement's case", 'switch (a) { case A: if (a > b) { case B: ; } }'],
  ['a macro, which may declare', 'GUARD(a + b);'],
  ['a constant', 'const int n = A + B;'],
  ['an object', 'Box box = a + b;'],
  ['its line', 'g(a + __LINE__);'],
])('no switch copies %s', async (_, code) => {
  const { without } = await switched('a.cpp', `void f(int a, int b) {\n${code}\n}\n`);
  expect(linesOf(without)).toEqual([2]);
});

for (const compiler of ['gcc', 'clang'])
  needing(`${compiler} --version`)(`an error of ${compiler} blames its variant`, async () => {
    const text = `struct s { char *a, *b; };
long h(struct s *p, long n) {\n  n += 2 + (p->END - p->START);\n  return n;\n}\n`;
    const file = await switched('a.c', text);
    const args = ['-DEND=a', '-DSTART=b', '-fsyntax-only', 'a.c'];
    const { stderr } = spawnSync(compiler, args, { cwd: folder({ 'a.c': file.text }) });
    const blamed = file.blame(readAnything(String(stderr)).errorsAt);
    expect(blamed.map(({ original, mutated }) => original + mutated)).toEqual(['-+']);
  });

for (const [name, rules, builds] of [
  ['make builds the switches once, and once to take them out', 'test: run\n\t./run\n', 2],
  ["make keeps no mutant's output", 'test: out\n\tgrep -q 48 out\nout: run\n\t./run > out\n'],
])
  needing('make --version', 'cc --version')(name, async () => {
    const count = join(folder(), 'builds');
    const shop = project(
      {
        '.gitignore': 'run\nout\n',
        Makefile: `${rules}run: t.c a.c\n\techo >> ${count}; $(CC) -o run t.c a.c\n`,
        't.c': `int printf(const char *, ...); void f(int *), g(int *);
int main(void) { int n = 24, m = 1; f(&n); g(&m); printf("%d", n); return ${builds ? 'n != 48' : 0}; }`,
      },
      { 'a.c': 'void f(int *n) { *n += *n; }\nvoid g(int *n) { *n += *n; }\n' },
    );
    const { report } = await shop.check(['--operators', 'arithmetic']);
    expect(withStatus(report, 'caught')).toEqual(['1: += -> -=']);
    expect(withStatus(report, 'missed')).toEqual(['2: += -> -=']);
    if (builds) expect(readFileSync(count).length).toBeLessThanOrEqual(builds);
  });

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
    {
      uncompilable: true,
      rejection: "'x' undeclared",
      errorsAt: [{ file: 'a.c', line: 3, column: 9 }],
    },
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
