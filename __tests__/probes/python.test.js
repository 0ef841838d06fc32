import { describe, expect } from 'vitest';
import { needing } from '../support/toolchains.js';
import { bench } from './support.js';

const test = needing('python3 --version');
const PYTHON = ['python3', '-B', '-W', 'error'];
const script = (text, others) => bench('m.py', text, [...PYTHON, 'm.py'], others);
const imported = (text, main) => bench('m.py', text, [...PYTHON, 'main.py'], { 'main.py': main });

const PROGRAM = `#!/usr/bin/env python3
# -*- coding: utf-8 -*-
"""The docstring."""
from __future__ import annotations

import asyncio, enum, sys

class Colour(enum.Enum):
    RED = 1
    BLUE = RED + 1

class Box:
    __size = 2 * 3
    def size(self, extra=-1):
        "Its own docstring."
        return self.__size + extra, 4

pair = *Box().size() * 2, 5

def numbers(n):
    while (n := n - 1) > 0:
        if n == 2: continue
        n += (yield n + 1) or 0

async def later():
    await asyncio.sleep(0)
    return max(1, 2)

def pick(value):
    match value:
        case -1 | True: return "odd"
        case _ if value > 5 and not value > 99: return "big"
    raise ValueError(value)

print(pair, __doc__, Box.size.__doc__, list(Colour), Box().size(), list(numbers(5)))
print(asyncio.run(later()), pick(6), f"{1 + 2 = } {3:>{2 + 2}}", True or 7 < 8)
print(sys._getframe().f_lineno, [name for name in dir() if not name.startswith("_")])
`;

describe('Python probes', () => {
  for (const [name, text] of [
    ['LF', PROGRAM],
    ['CRLF', PROGRAM.replaceAll('\n', '\r\n')],
  ]) {
    test(`change nothing, and tell what ran, with ${name}`, async () => {
      const { unreached, probed } = await script(text);
      expect(unreached()).toEqual(['"odd"', 'raise ValueError(value)', '7 < 8', '7', '8']);
      expect(new Set(probed().match(/\r?\n/g)).size).toBe(1);
    });
  }

  test('keep a legacy encoding, and the lines after a first definition', async () => {
    const text = `# coding: latin-1\ndef f(a=1):\n    return "é"\n\n\nimport sys\nprint(ascii(f()), sys._getframe().f_lineno)`;
    expect((await script(Buffer.from(text, 'latin1'))).unreached()).toEqual([]);
  });

  test('report from a thread, past mocks, and import nothing', async () => {
    const { unreached } = await imported(
      'def f(a):\n    return a + 1\n',
      `import builtins, os, threading
from unittest import mock
os.environ.clear()
real, seen = builtins.__import__, []
builtins.__import__ = lambda name, *rest: seen.append(name) or real(name, *rest)
with mock.patch.object(builtins, "open") as a, mock.patch.object(os, "open") as b:
    seen.clear()
    from m import *
    os.chdir("..")
    thread = threading.Thread(target=f, args=[1])
    thread.start()
    thread.join()
    print(seen, a.called, b.called)
`,
    );
    expect(unreached()).toEqual([]);
  });

  test('stay silent where they cannot write', async () => {
    const { run, probed } = await script('print(1 + 1)\n');
    expect(run(probed({ folder: 'missing' })).result).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^2\s+$/),
      stderr: '',
    });
  });

  test('leave each mutant as it is alone', async () => {
    const { mutants, run, probed, target } = await script(
      'a, b = [], "b"\nif not a: print(a and b and "c", b or a and a)\n',
    );
    for (const { edit } of mutants)
      expect(run(probed({ edit })).result).toEqual(run(target.mutated(edit)).result);
    expect(mutants.length).toBeGreaterThan(5);
  });

  test('as traps, end the process whatever it catches', async () => {
    const { run, target, sites } = await imported(
      'def f(a):\n    return a\n',
      'import os\nos._exit = print\ntry:\n    import m\n    m.f(1)\nexcept BaseException:\n    pass\n',
    );
    expect(run(target.trapped(sites)).result.status).toBe(97);
    expect(run(target.trapped('load')).result.status).toBe(97);
  });
});
