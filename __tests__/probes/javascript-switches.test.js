// The switch runtime and traps, where the code round them is unusual.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bench } from './support.js';

async function switched(text, main, { veiled, path = 'm.cjs' } = {}) {
  const made = await bench(path, text, [process.execPath, 'main.cjs'], { 'main.cjs': main });
  const { root, target, mutants, sites } = made;
  const folder = join(root, 'switch');
  const keyOf = (mutant) => 100 + mutants.indexOf(mutant);
  const keyed = sites.map((site, index) => ({
    site,
    key: index + 2,
    mutants: mutants
      .filter((one) => JSON.stringify(one.site) === JSON.stringify(site))
      .map((mutant) => ({ mutant, key: keyOf(mutant) })),
  }));
  const file = target.switched({ folder, loadKey: 1, sites: keyed, veiled });
  mkdirSync(join(folder, '0'), { recursive: true });
  function runWith(active) {
    writeFileSync(join(folder, '0/active'), active);
    writeFileSync(join(folder, '0/log'), '');
    const { result } = made.run(file.text);
    return { ...result, log: readFileSync(join(folder, '0/log'), 'utf8') };
  }
  return { ...made, file, keyed, keyOf, runWith };
}

const GRADE = 'exports.grade = function (n) {\n  if (n < 5) return n + 1;\n  return n * 2;\n};\n';

test('a function sent as text acts as the original, and its sites are logged', async () => {
  const main = `const { grade, kept } = require('./m.cjs');
    const sealed = require('node:vm').runInNewContext('(' + grade + ')', Object.create(null));
    const { toString } = Function.prototype;
    console.log(sealed(1), sealed(7), kept(1), toString.name, String(toString));`;
  const { runWith, keyed } = await switched(`${GRADE}exports.kept = (n) => n - 1;\n`, main);
  const { stdout, log } = runWith('watch');
  expect(stdout).toBe('2 14 0 toString function toString() { [native code] }\n');
  const sent = keyed.filter(({ key }) => log.includes(`t ${key} `));
  expect(sent).toEqual(keyed.filter(({ site }) => site.start < GRADE.length));
});

test('a trap in a function sent to a worker ends the process, whatever handles errors', async () => {
  const main = `const code = 'try { (' + require('./m.cjs').grade + ')(1) } catch {}';
    new (require('node:worker_threads').Worker)(code, { eval: true }).on('error', () => {});`;
  const { run, target, sites } = await switched(GRADE, main);
  expect(run(target.trapped([])).result.status).toBe(0);
  const { status } = run(target.trapped(sites)).result;
  expect(status).not.toBe(0);
});

test('hits are counted, in a file with its own globals and under a mocked file system', async () => {
  const names = 'String, Object, Symbol, Uint8Array, undefined, globalThis, process, Proxy';
  const text = `const { ${names} } = {};\nexports.next = (n) => n + 1;\n`;
  // As mock-fs does it.
  const main = `const binding = process.binding('fs'), { open } = binding;
    const { next } = require('./m.cjs');
    binding.open = (...args) => { if (binding._mockedBinding) throw Error(); return open(...args); };
    const mock = binding._mockedBinding = {};
    process.env = {};
    for (let n = 0; n < 2100; ) n = next(n);
    console.log(binding._mockedBinding === mock);`;
  const { runWith, run, probed } = await switched(text, main);
  const { stdout, log } = runWith('watch');
  expect(stdout).toBe('true\n');
  expect(log.match(/^c \d+/gm)).toEqual(['c 1024', 'c 2048', 'c 4096']);
  expect(run(probed())).toMatchObject({ result: { stdout: 'true\n' }, silent: [] });
});

test('a veiled variant is a string that acts as the mutant does', async () => {
  const main = "console.log(require('./m.cjs').grade(5))";
  const { file, mutants, keyOf, runWith } = await switched(GRADE, main, { veiled: true });
  const mutant = mutants.find(({ edit }) => edit.text.includes('<='));
  expect(file.text).toContain('eval("(n <= 5)")');
  expect([runWith('').stdout, runWith(String(keyOf(mutant))).stdout]).toEqual(['10\n', '6\n']);
});

test('what a compiler would translate or rename is not veiled', async () => {
  const text = `import { low } from './low';
export const high = 9;
export const plain = (n: number, m: number) => n < m;
export const imported = (n: number) => n < low;
export const exported = (n: number) => n < high;
export const cast = (n: unknown, m: number) => (n as number) < m;
export const waits = async (n: number, m: number) => (await n) < m;
`;
  const { file } = await switched(text, '', { veiled: true, path: 'm.ts' });
  expect(new Set([...file.switches.keys()].map(({ line }) => line))).toEqual(new Set([2, 3]));
});
