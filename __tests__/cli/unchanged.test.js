import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const rule = (name) => `def ${name}(a):\n    return a.${name}s > 7\n`;
const filler = 'import os\nimport re\nimport io\n';

test('code that moves from shortened and deleted files to an untracked one is left alone', async () => {
  const repo = project({ 'a.py': filler + rule('day'), 'b.py': filler + rule('week') });
  fs.writeFileSync(repo.path('a.py'), filler);
  fs.rmSync(repo.path('b.py'));
  fs.writeFileSync(repo.path('c.py'), rule('week') + rule('day'));
  const { report } = await repo.check(['--list', '--all']);
  expect(report.mutants).toEqual([]);
  const left = report.filtered.filter(({ reason }) => reason === 'unchanged');
  expect(new Set(left.map(({ line }) => line))).toEqual(new Set([2, 4]));
  expect(report.notes).toEqual([expect.stringContaining(`Left out ${left.length} mutants`)]);
});
