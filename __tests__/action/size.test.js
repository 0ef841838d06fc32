import { expect, test } from 'vitest';
import { mutatedLines, pullRequest } from '../support/pull-request.js';

const ANY = { cmd: 'exit 0', max: 1 };

function textFiles(amount) {
  return Object.fromEntries(Array.from({ length: amount }, (_, n) => [`a/${n}.txt`, 'text\n']));
}

const names = (name) => Array.from({ length: 9 }, (_, n) => `${name}${n + 1} = 5\n`).join('');

/** Files that sort after the text files, so that GitHub's list can end before them. */
const BEFORE = { 'z/edit.py': names('e'), 'z/old.py': names('m'), 'z/was.py': names('s') };
const AFTER = {
  'z/edit.py': names('e').replace('e3 = 5', 'e3 = 6'),
  'z/new.py': 'n = 1\n',
  'z/old.py': null,
  'z/to/moved.py': names('m').replace('m7 = 5', 'm7 = 6'),
  'z/was.py': null,
  'z/to/same.py': names('s'),
};
const CHANGED = ['z/edit.py:3', 'z/new.py:1', 'z/to/moved.py:7'];

test('a pull request of 3,000 files, and of more, is read whole from a clone of depth 1', async () => {
  const pull = await pullRequest(BEFORE, { ...textFiles(2996), ...AFTER });
  expect(mutatedLines((await pull.run(ANY)).report)).toEqual(CHANGED);
  // The manual states this number.
  expect(pull.github.requests).toHaveLength(39);

  pull.commit(textFiles(3010));
  pull.commitToMain({ 'theirs.py': 't = 1\n', 'z/edit.py': `top = 1\n${names('e')}` });
  expect(mutatedLines((await pull.run(ANY)).report)).toEqual(CHANGED);
});

test('a push of more files than GitHub compares is read from the trees, however they are cut', async () => {
  const pull = await pullRequest({ ...BEFORE, ...textFiles(300) }, AFTER);
  pull.commit(Object.fromEntries(Object.keys(textFiles(300)).map((path) => [path, 'other\n'])));
  const event = pull.github.push({ before: 'main', after: 'feature' });
  pull.github.treeLimit = 300;
  expect(mutatedLines((await pull.run(ANY, { event })).report)).toEqual(CHANGED);

  pull.github.treeLimit = 299;
  expect((await pull.run(ANY, { event })).report.message).toMatch(/fetch-depth: 0/);
  const { report } = await pull.run(ANY, { event, checkout: { depth: 0 } });
  expect(mutatedLines(report)).toEqual(CHANGED);
});
