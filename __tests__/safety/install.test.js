// Commands that install the project outside its folder.
import fs from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/project.js';
import { pausedRun, treeOf } from './support.js';

/** A run whose command builds in the tree and installs from there, with a stand-in for pip. */
async function installingRun(flags) {
  const bin = scratch();
  const pip = '#!/bin/sh\nmkdir -p build && cp small.js build && cp build/small.js "$3"';
  fs.writeFileSync(join(bin, 'pip'), pip, { mode: 0o755 });
  const run = await pausedRun({
    files: { 'ci.sh': `pip install --target ${bin} . && node test/check.js` },
    args: ['--cmd', 'sh ci.sh', ...flags],
    env: { PATH: bin + delimiter + process.env.PATH },
  });
  const installed = () => fs.readFileSync(join(bin, 'small.js'), 'utf8');
  expect(installed()).toContain('n <= limit');
  return { ...run, installed };
}

const PLACES = [
  ['in a copy', []],
  ['in place', ['--no-isolate']],
];

test.each(PLACES)(
  'a cancelled run %s installs the real code, and leaves the tree alone',
  async (_, flags) => {
    const { repo, before, signal, installed } = await installingRun(flags);
    expect((await signal('SIGTERM')).code).toBe(3);
    expect([installed(), treeOf(repo.root)]).toEqual([repo.read('small.js'), before]);
  },
);

test.each(PLACES)('after a kill %s, restore installs the real code, once', async (_, flags) => {
  const { repo, signal, installed } = await installingRun(flags);
  await signal('SIGKILL');
  const { report } = await repo.check(['restore']);
  expect(report.notes.at(-1)).toMatch(/^Ran `sh ci\.sh` once more/);
  expect(installed()).toBe(repo.read('small.js'));
  expect((await repo.run(['restore'])).stdout).toBe('Nothing to restore.\n');
});

test('a finished run leaves the real code installed, without a note', async () => {
  const { repo, before, resume, installed } = await installingRun([]);
  expect((await resume()).report.notes).toEqual([]);
  expect([installed(), treeOf(repo.root)]).toEqual([repo.read('small.js'), before]);
});
