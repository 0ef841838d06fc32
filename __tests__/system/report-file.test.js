import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { readJsonFile } from '../../src/system/json-file.ts';
import { findReports, readReport } from '../../src/system/report-file.ts';
import { scratch } from '../support/project.js';
import { reportOf, rowAt } from '../support/reports.js';

const report = reportOf([], { mutants: [rowAt(1, 'missed', { file: 'a..b/größe.js' })] });
const text = JSON.stringify({ ...report, addedLater: true }, null, 2);
const withRow = (extra) => JSON.stringify({ ...report, mutants: [rowAt(1, 'missed', extra)] });

function saved(content) {
  const path = join(scratch(), 'report.json');
  writeFileSync(path, content);
  return path;
}

test.each([
  ['a mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a report saved with %s is read, without its unknown keys', async (_, content) => {
  expect(await readReport(saved(content))).toEqual(report);
});

test.each([
  ['{\n  "schema": 1,,\n}', 'line 2, column 15'],
  ['[]', 'at the top level'],
  [withRow({ line: 0 }), 'at mutants[0].line'],
  [withRow({ id: '`x`' }), 'at mutants[0].id'],
  ...['../x', 'a/../../x', 'a\n/../..', '/etc/x', 'a\\..\\..\\x', 'C:/x', ''].map((file) => [
    withRow({ file }),
    'at mutants[0].file: expected a path inside',
  ]),
])('an error names the file and the place: %#', async (content, place) => {
  const path = saved(content);
  const { message } = await readReport(path).catch((error) => error);
  expect(message).toContain(path);
  expect(message).toContain(place);
});

test('only regular files within the limit are read, and no link is followed in a search', async () => {
  const path = saved('');
  truncateSync(path, 33 * 2 ** 20);
  await expect(readReport(path)).rejects.toThrow('limit of 32 MB');
  const folder = scratch();
  await expect(readReport(folder)).rejects.toThrow('not a regular file');
  mkdirSync(join(folder, 'a'));
  symlinkSync(path, join(folder, 'a/report.json'));
  symlinkSync(join(path, '..'), join(folder, 'b'));
  expect(findReports(folder)).toEqual([]);
});

test('checking stops at the first problem, so that a file of problems cannot fill the memory', () => {
  const seen = [];
  const schema = z.array(z.custom((item) => seen.push(item) && false));
  const format = { name: 'a list', schema, megabytes: 1, remedy: '' };
  expect(() => readJsonFile(saved('[1, 2, 3]'), format)).toThrow('at [0]');
  expect(seen).toEqual([1]);
});
