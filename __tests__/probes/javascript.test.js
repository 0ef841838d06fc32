import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bench } from './support.js';

const node = (path, text, others, main = path) =>
  bench(path, text, [process.execPath, main], others);
const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

const PROGRAM = `#!/usr/bin/env node
'use strict'

const show = Reflect.get(console, 'log')
const box = { 1: 2, size: -3, get() { return this.size } }
show((function () { return this })(), box.get())
box.size > 0 && show('positive')
box.size += 1
class Base { static 7 = 1 + 1 }
class Child extends Base { constructor(n = 4) { super(n * 2) } }
function* count(n) {
  for (;;) if (n > 2) break // done
  else n += yield Math.max(n, 1)
}
function check(n) {
  if (n) throw new Error('bad') // never
  else return () => {}
}
const { 1: two } = box
show(two, new Child(), Child[7], count(0).next(), count(3).next(), check(0).name, box.no?.f(9).g)
show(new Function('return ' + function () { return 'a' })().name)
show(new Error().stack.match(/:(\\d+):/)[1], Object.keys(globalThis))
`;

describe('JavaScript probes', () => {
  test.each(['m.cjs', 'm.mjs'])('change nothing, and tell what ran, in %s', async (path) => {
    const { unreached } = await node(path, PROGRAM);
    expect(unreached({ env: {} })).toEqual(
      ["throw new Error('bad')", '9', "'a'"].map((start) => expect.stringContaining(start)),
    );
  });

  test('work in a circle of imports, before the file has run', async () => {
    const { unreached } = await node(
      'a.mjs',
      "import './b.mjs';\nexport function f() { return 1 + 1; }",
      {
        'b.mjs': "import { f } from './a.mjs';\nconsole.log(f());",
      },
    );
    expect(unreached()).toEqual([]);
  });

  test('leave the exports of CommonJS visible, and pass mocks unseen', async () => {
    const main = `import fs from 'node:fs';
      import { f } from './m.cjs';
      fs.openSync = fs.closeSync = fs.writeFileSync = console.log;
      console.log(f(), String(eval('(' + f + ')')()));`;
    const text = 'const f = () => 1 + 2;\nmodule.exports = { on: true, f };\n';
    const { unreached } = await node('m.cjs', text, { 'main.mjs': main }, 'main.mjs');
    expect(unreached()).toEqual([]);
  });

  test('as traps, end the process from a worker, past mocks', async () => {
    const main = `const { Worker, isMainThread } = require('node:worker_threads');
      process.exit = process.kill = () => {};
      if (isMainThread) new Worker(__filename).on('error', () => {});
      else try { require('./m.cjs')(); } catch {}`;
    const { run, target, sites } = await node(
      'm.cjs',
      'module.exports = () => 1;',
      { 'main.cjs': main },
      'main.cjs',
    );
    expect(run(target.trapped([])).result.status).toBe(0);
    for (const where of ['load', sites]) {
      const { status } = run(target.trapped(where)).result;
      expect(status).not.toBe(0);
    }
  });

  test('pass the type checker, and keep the types that other files see', async () => {
    const text = `export enum Level { Low = 1, High = Low + 1 }
export const low = -1, one = 1, sizes = { small: 1, on: true } as const;
export function length(text?: string) { if (text === undefined) throw new Error(); return text.length; }
`;
    const main = `import { Level, low, one, sizes, length } from './m';
      export const all: [-1, 1, 1, true, number, Level.High] = [low, one, sizes.small, sizes.on, length(), 2];`;
    const command = [process.execPath, TSC, '--strict', '--noEmit', '--lib', 'es5', 'main.ts'];
    const { run, probed } = await bench('m.ts', text, command, { 'main.ts': main });
    expect(run(probed()).result).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('keep the grouping round a non-null assertion', async () => {
    const text = `const a: { n: number; list: number[] } | undefined = { n: 3, list: [4] };
      const all = [a!.n > 1 && a!.n < a!.list![0]!, 1 + a!.n * 2, !a!.n, -a!.n + 1, 2 * a!.n! - 1];
      console.log(...all);`;
    const compile = `const ts = require(${JSON.stringify(join(TSC, '../..'))});
      eval(ts.transpile(require('fs').readFileSync('m.ts', 'utf8')));`;
    const { run, probed, sites, textOf } = await bench('m.ts', text, [
      process.execPath,
      '-e',
      compile,
    ]);
    expect(run(probed()).result.stdout).toBe('true 7 false -2 5\n');
    expect(sites.map(textOf)).toEqual(
      expect.arrayContaining(['a!.n * 2', '!a!.n', '2 * a!.n! - 1']),
    );
  });

  test('stay out of calls that a test runner hoists', async () => {
    const { mutants } = await node('m.js', "jest.mock('a', () => ({ n: 1 }));\n");
    expect(mutants.map(({ site }) => site)).toEqual([undefined, undefined, undefined]);
  });
});
