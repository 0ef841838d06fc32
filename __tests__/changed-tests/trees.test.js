// Files that come and go, and tests that a command leaves out.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { takenBack } from '../../src/commands/check/changed-tests/trees.ts';
import { decodeSource } from '../../src/model/source.ts';
import { resolveSuites } from '../../src/runners/index.ts';
import { createPlanter } from '../../src/workspace/planter.ts';
import { scratch } from '../support/project.js';

const source = (path, text) => decodeSource(path, Buffer.from(text));
const job = { targets: new Map(), workspace: { runWith: (swaps) => swaps } };

test('a folder goes with the last file that was planted in it, whichever that is', () => {
  const place = { root: scratch(), state: scratch() };
  const planter = createPlanter(place);
  const [a, b] = ['old/a', 'old/deep/b'].map((path) => ({ path, content: Buffer.from('x') }));
  for (const swaps of [[a, b], [b], []]) planter.plant(swaps);
  expect(fs.readdirSync(place.root)).toEqual([]);
});

test('a name that changed only in case is one file', async () => {
  const revision = { before: source('test/A.js', 'old'), now: source('test/a.js', 'new') };
  const { workspace } = await takenBack(job, [revision]);
  expect(workspace.runWith([])).toEqual([
    { path: 'test/a.js', original: Buffer.from('new'), content: Buffer.from('old') },
  ]);
});

test('a file is not replaced by a folder', async () => {
  const revisions = [{ before: source('test/data/a', 'old') }, { now: source('test/data', 'new') }];
  await expect(takenBack(job, revisions)).rejects.toThrow(/test\/data is a file on one side/);
});

test.each([
  ['jest --ci', true],
  ['jest -c unit.json', true],
  ['jest --ci test/unit', false],
  ['vitest run', true],
  ['vitest run unit', false],
  ['go test ./...', true],
  ['go test ./unit/...', false],
])('`%s` is pointed at a changed test: %s', (command, isPointed) => {
  const root = scratch();
  const { examination } = resolveSuites(command, root)[0].steps.at(-1);
  const launch = examination.launch({ files: [`${root}/live/a.test.js`] }, 'out');
  expect(launch.command.includes('/live')).toBe(isPointed);
});
