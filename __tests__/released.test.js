// What an earlier release stored must still open whole. Never rewrite the files in samples/released/.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../src/model/version.ts';
import { readReport } from '../src/system/report-file.ts';
import { project, ROOT, startCli } from './support/project.js';

const jsonIn = (path) => JSON.parse(fs.readFileSync(path, 'utf8'));
const SHARDS = [1, 2].map((index) => join(ROOT, `__tests__/samples/released/shard-${index}.json`));

test('reports of schema 1 lose nothing, and merge', async () => {
  for (const path of SHARDS) expect(await readReport(path)).toEqual(jsonIn(path));
  const { code, stdout } = await startCli(['merge', ...SHARDS, '--json']).done;
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ caught: 4, missed: 4, unreached: 1, ignored: 1 });
});

test('a journal of version 1, and a record of a run with no version, are undone', async () => {
  const repo = project({ 'a.py': 'original\n', 'out.txt': 'built\n' });
  const state = {
    'journal/f0de093a8c24f6a3.original': 'original\n',
    'journal/f0de093a8c24f6a3.json': `{"version":1,"path":"a.py","mode":420,"ours":["2dcae667d1149c363d9b0e15308bfbb748a01b5bc8c015db2bea9825eb1267e8"]}`,
    'run.json': '{"mark":"12345678901","began":0,"copies":"none"}',
    'snapshot/index.json': '[{"path":"out.txt","id":0,"mode":420,"signature":""}]',
    'snapshot/0': 'built\n',
  };
  for (const [name, text] of Object.entries(state)) repo.write({ [`.git/bugbait/${name}`]: text });
  repo.write({ 'a.py': 'mutant\n', 'out.txt': 'built with bugbait-12345678901/fired\n' });
  expect((await repo.check(['restore'])).report).toMatchObject({ exitCode: 0, restored: ['a.py'] });
  expect([repo.read('a.py'), repo.read('out.txt')]).toEqual(['original\n', 'built\n']);
});

test("the version that reports carry is the package's", () => {
  expect(VERSION).toBe(jsonIn(join(ROOT, 'package.json')).version);
});
