// Reads LCOV files and Go coverage profiles. Paths stay as the file gives them.
import { codeOf, messageOf, UserError } from '../../model/errors.js';
import type { Covered } from './ranking.js';
import { readGivenText } from '../../system/given-text.js';

export interface Coverage {
  of: 'lines' | 'statements';
  reaches: Covered[];
}

const MEGABYTES = 64;
const GO_MODE = /^mode: *(set|count|atomic)$/;
const GO_BLOCK = /^(.+):(\d+)\.(\d+),(\d+\.\d+) (\d+) (\d+)$/;
const LCOV_RECORD = /^([A-Z]{2,4}:|end_of_record$|#)/;
/** Some tools let a count overflow, or write it with an exponent. A checksum may follow. */
const LCOV_LINE = /^DA: *(\d+), *(-?\d+(?:\.\d+)?(?:e\+?\d+)?)(?:,.*)?$/i;

function refuse(index: number, problem: string): never {
  throw new Error(`at line ${index + 1}: ${problem}`);
}

/** Code ran if any record of it says so. */
function record(reaches: Map<string, Covered>, key: string, reach: Covered): void {
  if (!reaches.get(key)?.ran) reaches.set(key, reach);
}

function readProfile(lines: string[]): Covered[] {
  const reaches = new Map<string, Covered>();
  for (const [index, text] of lines.entries()) {
    // Profiles that were joined repeat the first line.
    if (text === '' || GO_MODE.test(text)) continue;
    const [, file = '', line, column, end, statements, count] =
      GO_BLOCK.exec(text) ??
      refuse(index, 'expected FILE:LINE.COLUMN,LINE.COLUMN STATEMENTS COUNT');
    record(reaches, `${line}.${column},${end}:${file}`, {
      file,
      line: Number(line),
      column: Number(column),
      weight: Number(statements),
      ran: Number(count) > 0,
    });
  }
  return [...reaches.values()];
}

function readLcov(lines: string[]): Covered[] {
  const reaches = new Map<string, Covered>();
  let file: string | undefined;
  for (const [index, text] of lines.entries()) {
    if (text === '') continue;
    if (!LCOV_RECORD.test(text))
      refuse(index, 'expected an LCOV record, such as SF:path or DA:3,1');
    if (text === 'end_of_record') file = undefined;
    else if (text.startsWith('SF:'))
      file = text.slice(3).trim() || refuse(index, 'SF names no file');
    else if (text.startsWith('DA:')) {
      const [, line, count] = LCOV_LINE.exec(text) ?? refuse(index, 'expected DA:LINE,COUNT');
      if (!file) refuse(index, 'DA has no SF before it');
      record(reaches, `${line}:${file}`, {
        file,
        line: Number(line),
        weight: 1,
        ran: Number(count) !== 0,
      });
    }
  }
  if (file)
    refuse(lines.findLastIndex(Boolean), 'it stops without end_of_record, so it may be cut short');
  return [...reaches.values()];
}

export function readCoverage(path: string): Coverage {
  try {
    const lines = readGivenText(path, MEGABYTES)
      .split(/\r\n?|\n/)
      .map((line) => line.trim());
    const coverage: Coverage = GO_MODE.test(lines.find(Boolean) ?? '')
      ? { of: 'statements', reaches: readProfile(lines) }
      : { of: 'lines', reaches: readLcov(lines) };
    if (coverage.reaches.length === 0) throw new Error('it records no line of code');
    return coverage;
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new UserError(
      `Could not read ${path} as coverage: ${cause}. Give an LCOV file, or a profile from go test -coverprofile.`,
    );
  }
}
