// Needs no signal, link or POSIX shell, so that it runs on Windows too.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';
import { treeOf } from './support.js';

test.each([
  ['caught', 'process.exit(mutated ? 3 : 0);', ['--isolate']],
  ['timeout', `if (mutated) { fs.rmSync('deep/data.txt'); for (;;); }`, ['--timeout', '5']],
])('a mutant that is %s leaves the tree as it was', async (status, script, args) => {
  const repo = project(...oneMutant(script, { 'deep/data.txt': 'a' }));
  const before = treeOf(repo.root);
  const { report } = await repo.check([...CHECK, ...args], { env: { CI: 'true' } });
  expect(report.mutants).toMatchObject([{ status }]);
  expect(treeOf(repo.root)).toEqual(before);
});
