import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { prune } from '../../src/workspace/prune.ts';
import { scratch } from '../support/project.js';

const GB = 2 ** 30;

/** A sparse file, so that its size costs nothing. */
function write(file, { days = 0, bytes = 0, text = '' } = {}) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  if (bytes) fs.truncateSync(file, bytes);
  const time = Date.now() / 1000 - days * 86_400;
  fs.utimesSync(file, time, time);
}

function cacheFolder() {
  const store = scratch();
  let count = 0;
  return ({ days, bytes, root = store } = {}) => {
    const state = join(store, String(++count).padStart(12, '0'));
    write(join(state, 'checkout'), { days, text: root });
    write(join(state, 'copies/0/file'), { bytes });
    return state;
  };
}

const hasCopy = (state) => fs.existsSync(join(state, 'copies'));

test('a copy goes when it is old, or its checkout has gone, but not while in use', async () => {
  const home = cacheFolder();
  const homes = [
    home(),
    home({ days: 13 }),
    home({ days: 15 }),
    home({ root: join(scratch(), 'gone') }),
    home({ days: 15 }),
  ];
  write(join(homes[4], '00000000001.lock'), { text: JSON.stringify({ pid: process.pid }) });
  await prune(homes[0]);
  expect(homes.map(fs.existsSync)).toEqual([true, true, false, false, true]);
});

test("the oldest of other checkouts' copies go once they pass 10 GB", async () => {
  const home = cacheFolder();
  const homes = [0, 1, 2, 3].map((days) => home({ days, bytes: 4 * GB }));
  await prune(homes[0]);
  expect(homes.map(hasCopy)).toEqual([true, true, true, false]);
});

test('what a killed run saved outlasts its copy, but not 90 days', async () => {
  const home = cacheFolder();
  const homes = [home({ days: 89 }), home({ days: 91 })];
  for (const state of homes) write(join(state, 'snapshot/index.json'));
  await prune(home());
  expect([homes.map(fs.existsSync), hasCopy(homes[0])]).toEqual([[true, false], false]);
});

test.each([
  ['30 days', { new: { days: 29 }, old: { days: 31 } }, ['new']],
  [
    '1 GB, beyond the last run',
    { last: { bytes: 2 * GB }, new: { days: 2, bytes: GB }, old: { days: 3, bytes: 1 } },
    ['last', 'new'],
  ],
])('kept files are bounded by %s', async (_, files, left) => {
  const own = cacheFolder()({ days: 1 });
  for (const [name, facts] of Object.entries(files)) write(join(own, 'kept', name), facts);
  await prune(own);
  expect(fs.readdirSync(join(own, 'kept')).sort()).toEqual(left);
});
