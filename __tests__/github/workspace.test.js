import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connected, tenLines } from '../support/github/connected.js';

const COMPARE = 'repos/compare-commits-with-basehead';

/** Passes the stand-in's lists of changed files through `edit`. */
function editListings({ origin }, edit) {
  const { files } = origin;
  origin.files = (from, to) => edit(files(from, to));
}

/** Entries for files that are not source, so that a list fills up without thousands on disk. */
const filler = (length) =>
  Array.from({ length }, (_, at) => ({ filename: `${at}.md`, status: 'removed' }));

test("lines that the base has shifted are found, and lead back to the head's", async () => {
  const pull = await connected({ 'a.js': tenLines('a') }, { 'a.js': tenLines('a', { 8: 'ours' }) });
  pull.commitToMain({ 'a.js': `theirs\n${tenLines('a')}` });
  const { lines, files, notAssessed } = await pull.checkout().read();
  expect(lines).toEqual({ 'a.js': [9] });
  expect(files[0].toHeadLine(9)).toBe(8);
  expect(notAssessed).toEqual([]);
});

test('what an earlier step removed or rewrote is not assessed', async () => {
  const names = ['folder.js', 'half.js', 'removed.js', 'rewritten.js'];
  const files = Object.fromEntries(names.map((name) => [name, 'one\ntwo\n']));
  const pull = await connected({ 'cut.js': 'one\ntwo\n' }, { ...files, 'cut.js': 'one\n' });
  const { root, read } = pull.checkout();
  for (const name of ['folder.js', 'removed.js']) fs.rmSync(join(root, name));
  fs.mkdirSync(join(root, 'folder.js'));
  fs.writeFileSync(join(root, 'half.js'), 'one\n2\n');
  fs.writeFileSync(join(root, 'rewritten.js'), '1\n2\n');
  const { lines, notAssessed } = await read();
  expect(lines).toEqual({ 'half.js': [1] });
  expect(notAssessed).toEqual([
    { file: 'half.js', cause: expect.stringContaining('from line 2 differ') },
    { file: 'removed.js', cause: expect.stringContaining('not in the workspace') },
    { file: 'rewritten.js', cause: expect.stringContaining('from line 1 differ') },
  ]);
});

test('files without a patch are compared by their blobs, each fetched once', async () => {
  const { github, checkout, asked } = await connected(
    { 'a.js': tenLines('a'), 'old.js': tenLines('m'), 'still.js': tenLines('s') },
    {
      'a.js': tenLines('a', { 3: 'edited' }),
      'old.js': null,
      'moved.js': tenLines('m', { 5: 'edited' }),
      'still.js': null,
      'same.js': tenLines('s'),
      'new.js': 'one\ntwo\n',
      'binary.js': 'one\0two\n',
    },
  );
  editListings(github, (files) => files.map((file) => ({ ...file, patch: undefined, sha: null })));
  const { read } = checkout();
  expect((await read()).lines).toEqual({ 'a.js': [3], 'moved.js': [5], 'new.js': [1, 2] });
  const counts = [COMPARE, 'git/get-tree', 'git/get-blob'].map((id) => asked(id).length);
  expect(counts).toEqual([1, 2, 2]);

  editListings(github, (files) => files.map((file) => ({ ...file, status: 'modified' })));
  await expect(read()).rejects.toThrow('neither a diff of `new.js` nor its earlier version');
});

const LARGE_BASE = {
  'a.js': tenLines('a'),
  'b.js': tenLines('b'),
  'kept.js': tenLines('k'),
  'lib/deep/c.js': tenLines('c'),
  'old.js': tenLines('m'),
  'still.txt': tenLines('s'),
  'text.md': tenLines('t'),
};
const LARGE_CHANGE = {
  'a.js': tenLines('a', { 1: 'edited' }),
  'b.js': null,
  'b2.js': tenLines('b'),
  'lib/deep/c.js': tenLines('c', { 3: 'edited' }),
  'old.js': null,
  'm.md': tenLines('m', { 1: 'edited', 2: 'too' }),
  'moved.js': tenLines('m', { 5: 'edited' }),
  'still.txt': null,
  'same.js': tenLines('s'),
  'text.md': null,
  'new.js': tenLines('t', { 1: 'edited' }),
  // Copies are new code, though a moved file's is not.
  'x-copy.js': tenLines('b'),
  'y-copy.js': tenLines('k'),
  'z-copy.js': tenLines('s'),
};
const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const LARGE_LINES = {
  'a.js': [1],
  'lib/deep/c.js': [3],
  'moved.js': [5],
  'new.js': ALL,
  'x-copy.js': ALL,
  'y-copy.js': ALL,
  'z-copy.js': ALL,
};

test('files past the 300 that GitHub compares are found in the trees, however those are cut', async () => {
  const { github, checkout, asked, git, head } = await connected(LARGE_BASE, LARGE_CHANGE);
  git('update-index', '--add', '--cacheinfo', `160000,${head()},submodule`);
  git('commit', '-q', '-m', 'Add a submodule');
  editListings(github, (files) => [...filler(298), ...files]);
  const { read } = checkout(github.push({ before: 'main', after: 'feature' }));
  const { lines, paths } = await read();
  expect(lines).toEqual(LARGE_LINES);
  expect(paths.toSorted()).toEqual(
    [...Object.keys(LARGE_LINES), 'b2.js', 'm.md', 'same.js'].sort(),
  );
  expect(asked('git/get-tree')).toHaveLength(1);

  github.treeLimit = 7;
  expect((await read()).lines).toEqual(LARGE_LINES);
  github.treeLimit = 6;
  await expect(read()).rejects.toThrow('A folder has more files than GitHub lists');
});

test('a pull request past the 3,000 files that GitHub lists is read whole', async () => {
  const { github, checkout, asked, event } = await connected(
    { 'a.js': '1\n', 'b.js': '1\n' },
    { 'a.js': '2\n', 'b.js': '3\n' },
  );
  editListings(github, (files) => [...filler(2999), ...files]);
  const opened = event();
  for (const depth of [1, 0]) {
    expect((await checkout(opened, { depth }).read()).lines).toEqual({ 'a.js': [1], 'b.js': [1] });
    // The last file that was listed keeps its patch.
    expect(asked('git/get-blob')).toHaveLength(depth);
    expect(asked('pulls/list-files')).toHaveLength(30);
    expect(asked(COMPARE)).toHaveLength(depth);
  }
});

test('a list of files that changed while it was read is not trusted', async () => {
  const { github, checkout } = await connected();
  editListings(github, (files) => (github.requests.at(-1).id === 'pulls/list-files' ? [] : files));
  const { lines } = await checkout().read();
  expect(lines).toEqual({ 'a.js': [1] });
  expect(github.requests.map(({ id }) => id)).toEqual(['pulls/list-files', 'pulls/get', COMPARE]);
});

test('past that limit, a file that takes the name of a folder is new code', async () => {
  const pull = await connected({ 'chart.js/index.js': tenLines('c') }, { 'a.md': 'text\n' });
  pull.git('rm', '-q', '-r', 'chart.js');
  pull.commit({ 'chart.js': 'one\ntwo\n' });
  editListings(pull.github, () => filler(300));
  const { read } = pull.checkout(pull.github.push({ before: 'main', after: 'feature' }));
  expect((await read()).lines).toEqual({ 'chart.js': [1, 2] });
});

test('past that limit, removed files are fetched only if a new file might be one of them', async () => {
  const { github, checkout, asked } = await connected(
    { 'gone.js': tenLines('g'), 'old.js': tenLines('m') },
    { 'gone.js': null, 'old.js': null, 'same.js': tenLines('m'), 'new.md': 'text\n' },
  );
  editListings(github, () => filler(300));
  const { lines } = await checkout(github.push({ before: 'main', after: 'feature' })).read();
  expect(lines).toEqual({});
  expect(asked('git/get-blob')).toEqual([]);
});

test("earlier versions come from the patches, and keep the base's later edits", async () => {
  const pull = await connected(
    { 'a.js': tenLines('a'), 'cut.js': '\uFEFFone\r\ntwo', 'gone.js': 'g1\ng2' },
    { 'a.js': tenLines('a', { 8: 'ours' }), 'cut.js': '\uFEFFone\r\n', 'gone.js': null },
  );
  pull.commitToMain({ 'cut.js': '\uFEFFone\r\ntwo', 'a.js': `theirs\n${tenLines('a')}` });
  const { bases } = await pull.checkout().read();
  expect(bases).toEqual([
    { from: 'a.js', to: 'a.js', text: `theirs\n${tenLines('a')}` },
    { from: 'cut.js', to: 'cut.js', text: 'one\r\ntwo' },
    { from: 'gone.js', text: 'g1\ng2' },
  ]);
  // Only the head's `a.js`, which it takes to find the lines.
  expect(pull.asked('git/get-blob')).toHaveLength(1);
});
