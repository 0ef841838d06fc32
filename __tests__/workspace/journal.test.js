import fs from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { decodeSource, encodeSource } from '../../src/model/source.ts';
import { stagingPath } from '../../src/system/files.ts';
import { journalAndWrite, readJournal, undo } from '../../src/workspace/journal.ts';
import { keep } from '../../src/workspace/kept.ts';
import { createPlanter, restoreJournal } from '../../src/workspace/planter.ts';
import { scratch } from '../support/project.js';

function planted(text = 'mutant\n', mode = 0o644) {
  const place = { root: scratch(), state: scratch() };
  const file = join(place.root, 'a.py');
  fs.writeFileSync(file, 'original\n', { mode });
  const before = fs.statSync(file);
  const source = decodeSource('a.py', fs.readFileSync(file));
  const planter = createPlanter(place);
  planter.plant([{ source, text }]);
  return { place, file, source, planter, before, read: () => fs.readFileSync(file, 'utf8') };
}

/** A journalled file in a folder, with `write` to give it a further mutant. */
function journalled() {
  const place = { root: scratch(), state: join(scratch(), 'bugbait') };
  const file = join(place.root, 'src/lib/a.py');
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, 'original\n');
  fs.chmodSync(file, 0o751);
  const { mode } = fs.statSync(file);
  let entry;
  const write = (text) =>
    (entry = journalAndWrite(place, 'src/lib/a.py', Buffer.from(text), entry));
  const restore = (settle = () => {}) => undo(place, readJournal(place)[0], settle);
  return { place, file, mode, write, restore, read: () => fs.readFileSync(file, 'utf8') };
}

/** Makes a system call fail, as on a disk that a test cannot set up, for the paths it picks. */
function refuse(call, code, picks = () => true) {
  const real = fs[call];
  return vi.spyOn(fs, call).mockImplementation((...args) => {
    if (picks(...args)) throw Object.assign(new Error(code), { code });
    return real(...args);
  });
}

afterEach(() => vi.restoreAllMocks());

test('any bytes decode to text that encodes back to them', () => {
  const marks = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  const roundTrips = fc.property(marks, fc.uint8Array(), (mark, rest) => {
    const bytes = Buffer.from([...mark, ...rest]);
    const source = decodeSource('a', bytes);
    expect(encodeSource(source, source.text)).toEqual(bytes);
  });
  fc.assert(roundTrips, { seed: 1, numRuns: 500 });
});

test('another process can put back the very file, read-only as it was, with a newer time', () => {
  const { place, file, before, read } = planted('mutant\n', 0o444);
  expect(read()).toBe('mutant\n');
  expect(restoreJournal(place)).toEqual({ paths: ['a.py'], conflicts: [] });
  expect(read()).toBe('original\n');
  expect(fs.statSync(file)).toMatchObject({ mode: before.mode, ino: before.ino });
  expect(fs.statSync(file).mtimeMs).toBeGreaterThan(before.mtimeMs);
  expect(fs.readdirSync(place.root)).toEqual(['a.py']);
  expect(restoreJournal(place).paths).toEqual([]);
});

test('no two versions of a file share their size and their second', () => {
  const { file, source, planter, before } = planted('originaL\n');
  const seconds = [before.mtimeMs, fs.statSync(file).mtimeMs];
  for (const versions of [[{ source, text: 'Original\n' }], []]) {
    planter.plant(versions);
    seconds.push(fs.statSync(file).mtimeMs);
  }
  expect(new Set(seconds.map((ms) => Math.floor(ms / 1000))).size).toBe(4);
});

test('an edit made since is never overwritten, and the original is kept', () => {
  const { place, file, read } = planted();
  fs.appendFileSync(file, 'my edit\n');
  const { conflicts } = restoreJournal(place);
  expect(read()).toBe('mutant\nmy edit\n');
  expect(fs.readFileSync(conflicts[0].original, 'utf8')).toBe('original\n');
});

test('an edit made during a run stops the run', () => {
  const { file, source, planter, read } = planted();
  fs.writeFileSync(file, 'my edit\n');
  expect(() => planter.plant([{ source, text: 'next\n' }])).toThrow(/a\.py was edited/);
  expect(() => planter.plant([{ source, text: 'next\n' }])).toThrow(/changed during the run/);
  expect(read()).toBe('my edit\n');
});

test.each([
  ['{"version": 1, "pa', /damaged/],
  ['{"version": 2}', /newer bugbait/],
  ['null', /damaged/],
  ['{"version": 2, "path": "a.py", "mode": 420, "ours": []}', /newer bugbait/],
  ['{"version": 1, "path": "b\\\\..\\\\a.py", "mode": 420, "ours": []}', /damaged/],
  ['{"version": 1, "mode": 420, "ours": []}', /damaged/],
  ['{"version": 1, "path": "a.py", "ours": []}', /damaged/],
  ['{"version": 1, "path": "a.py", "mode": 420}', /damaged/],
  ['{"version": 1, "path": "b/../a.py", "mode": 420, "ours": []}', /damaged/],
])('the unreadable entry %s is refused, and nothing is lost', (text, cause) => {
  const { place } = planted();
  const folder = join(place.state, 'journal');
  const [record, original] = fs
    .readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  fs.writeFileSync(record, text);
  expect(() => restoreJournal(place)).toThrow(cause);
  expect(fs.readFileSync(original, 'utf8')).toBe('original\n');
});

test('a mutant has the mode of its file, and the file gets its own back whatever happens to it', () => {
  const { place, file, mode, write, restore } = journalled();
  const link = join(place.root, 'link');
  fs.linkSync(file, link);
  write('first\n');
  expect(fs.statSync(file).mode).toBe(mode);
  for (const each of [file, link]) fs.chmodSync(each, 0o600);
  write('second\n');
  expect(fs.statSync(file).mode).toBe(mode);
  restore();
  expect(fs.statSync(file).mode).toBe(mode);
});

test.each([0, 1, 2, 3])('a run that dies in the write after %i mutants is undone', (count) => {
  const { file, write, restore, read } = journalled();
  for (let index = 0; index < count; index += 1) write(`mutant ${index}\n`);
  const rename = refuse('renameSync', 'EIO', (_, to) => to === file);
  expect(() => write('last\n')).toThrow('EIO');
  rename.mockRestore();
  fs.writeFileSync(stagingPath(file), 'la');
  expect(restore()).toBeUndefined();
  expect(read()).toBe('original\n');
  expect(fs.readdirSync(dirname(file))).toEqual(['a.py']);
});

test('a file that its owner has put back already is no conflict', () => {
  const { file, write, restore } = journalled();
  for (const text of ['first\n', 'second\n', 'third\n']) write(text);
  fs.writeFileSync(file, 'original\n');
  expect(restore()).toBeUndefined();
});

test('a file that the tests removed comes back, with its folders', () => {
  const { place, write, restore, read } = journalled();
  write('mutant\n');
  fs.rmSync(join(place.root, 'src'), { recursive: true });
  expect(restore()).toBeUndefined();
  expect(read()).toBe('original\n');
});

test.each([
  ['a folder', (file) => fs.mkdirSync(file)],
  [
    'a link to another folder',
    (file) => {
      fs.rmdirSync(dirname(file));
      fs.symlinkSync(scratch(), dirname(file), 'junction');
    },
  ],
])('%s in the way is left alone, and the original is kept', (_, obstruct) => {
  const { place, file, write, restore } = journalled();
  write('mutant\n');
  fs.rmSync(file);
  obstruct(file);
  const settle = vi.fn();
  expect(fs.readFileSync(restore(settle).original, 'utf8')).toBe('original\n');
  expect(fs.statSync(file, { throwIfNoEntry: false })?.isFile()).not.toBe(true);
  expect(settle).not.toHaveBeenCalled();
  expect(fs.readdirSync(join(place.state, 'journal'))).toEqual([]);
});

test('an undoing that dies halfway is finished by the next', () => {
  const { place, file, write, restore, read } = journalled();
  write('mutant\n');
  expect(() => restore(() => expect.unreachable('killed'))).toThrow('killed');
  const settle = vi.fn();
  expect(restore(settle)).toBeUndefined();
  expect(settle).toHaveBeenCalledWith(file);
  expect(read()).toBe('original\n');
  expect(readJournal(place)).toEqual([]);
});

test('an original left by a run that died before its entry does not come back', () => {
  const { place, file, write, restore, read } = journalled();
  const rename = refuse('renameSync', 'EIO');
  expect(() => write('mutant\n')).toThrow('EIO');
  rename.mockRestore();
  expect(readJournal(place)).toEqual([]);
  fs.rmSync(file);
  fs.writeFileSync(file, 'newer\n');
  const { ino } = fs.statSync(file);
  write('mutant\n');
  restore();
  expect(read()).toBe('newer\n');
  expect(fs.statSync(file).ino).toBe(ino);
});

test('with the git directory on another disk, copies are used, and reach the disk first', () => {
  const { place, file, mode, write, restore, read } = journalled();
  refuse('linkSync', 'EXDEV');
  refuse('renameSync', 'EXDEV', (from, to) => dirname(from) !== dirname(to));
  const writes = vi.spyOn(fs, 'writeFileSync');
  write('mutant\n');
  restore();
  expect(read()).toBe('original\n');
  expect(fs.statSync(file).mode).toBe(mode);
  expect(fs.readdirSync(join(place.state, 'journal'))).toEqual([]);
  const unflushed = writes.mock.calls.filter(([, , { flush }]) => !flush);
  expect(unflushed.map(([, content]) => String(content))).toEqual(['mutant\n']);
});

test('a folder that never took the mutant needs no restoring', () => {
  const { place, file, write, restore } = journalled();
  refuse('renameSync', 'EACCES', (_, to) => to === file);
  expect(() => write('mutant\n')).toThrow('EACCES');
  expect(restore()).toBeUndefined();
  expect(readJournal(place)).toEqual([]);
});

test.each([
  ['holds a mutant', () => {}],
  ['is gone', (file) => fs.rmSync(file)],
])('a file that %s and cannot be put back stays in the journal', (_, meddle) => {
  const { file, write, restore, read } = journalled();
  write('mutant\n');
  meddle(file);
  const rename = refuse('renameSync', 'EACCES', (from) => from.endsWith('.original'));
  expect(restore).toThrow('EACCES');
  rename.mockRestore();
  restore();
  expect(read()).toBe('original\n');
});

test('each version that is kept has a private file of its own, on the disk', () => {
  const { place } = journalled();
  const writes = vi.spyOn(fs, 'writeFileSync');
  const kept = ['one', 'two', 'one'].map((text) => keep(place, 'src/a.py', Buffer.from(text)));
  expect(kept.map((file) => fs.readFileSync(file, 'utf8'))).toEqual(['one', 'two', 'one']);
  expect(kept[0]).toMatch(/kept.[\da-f]{8}-a\.py$/);
  expect(writes.mock.calls.map(([, , { flush }]) => flush)).toEqual([true, true]);
  if (process.platform !== 'win32') expect(fs.statSync(kept[0]).mode & 0o777).toBe(0o600);
});

test('an entry keeps its name, so that a later version finds what a killed run left', () => {
  const { place, write } = journalled();
  write('mutant\n');
  const names = fs.readdirSync(join(place.state, 'journal')).sort();
  expect(names).toEqual(['723f8973afbcd1bd.json', '723f8973afbcd1bd.original']);
});
