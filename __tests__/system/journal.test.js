import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeSource, encodeSource } from '../../src/model/source.ts';
import { createPlanter, restoreJournal } from '../../src/system/planter.ts';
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
