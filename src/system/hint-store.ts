// `hints.json` in `cache-dir`. Nothing that is wrong with it may stop a run.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../model/errors.js';
import type { Hints } from '../model/hints.js';
import { readText, replaceFile, statOf } from './files.js';

const VERSION = 1;
const LARGEST_MB = 16;
const MOST_ENTRIES = 10_000;
const LONGEST_NAME = 500;

type Log = (line: string) => void;

const fileIn = (folder: string) => join(folder, 'hints.json');

function entriesOf<Value>(
  stored: unknown,
  fits: (value: unknown) => value is Value,
): Map<string, Value> {
  const pairs = Array.isArray(stored) ? (stored as unknown[]) : [];
  return new Map(
    pairs.filter(
      (pair): pair is [string, Value] =>
        Array.isArray(pair) && typeof pair[0] === 'string' && fits(pair[1]),
    ),
  );
}

function read(file: string): Record<string, unknown> {
  const stats = statOf(file);
  if (!stats) return {};
  if (!stats.isFile()) throw new Error('it is not a plain file');
  if (stats.size > LARGEST_MB * 2 ** 20) throw new Error(`it is larger than ${LARGEST_MB} MB`);
  const stored = { ...(JSON.parse(readText(file) ?? '') as Record<string, unknown>) };
  if (stored.version !== VERSION) throw new Error(`it is not of version ${VERSION}`);
  return stored;
}

export function loadHints(folder: string | undefined, log: Log): Hints {
  let stored: Record<string, unknown> = {};
  try {
    if (folder) stored = read(fileIn(folder));
  } catch (error) {
    log(`Starting without the hints in cache-dir, which will be written anew: ${messageOf(error)}`);
  }
  return {
    catchers: entriesOf(stored.catchers, (value) => typeof value === 'string'),
    seconds: entriesOf(
      stored.seconds,
      (value): value is number => typeof value === 'number' && value >= 0,
    ),
  };
}

export function saveHints(
  folder: string | undefined,
  { catchers, seconds }: Hints,
  log: Log,
): void {
  if (!folder) return;
  const latest = (entries: Map<string, string | number>) =>
    [...entries].filter((pair) => pair.join().length <= LONGEST_NAME).slice(-MOST_ENTRIES);
  try {
    mkdirSync(folder, { recursive: true });
    replaceFile(
      fileIn(folder),
      JSON.stringify({ version: VERSION, catchers: latest(catchers), seconds: latest(seconds) }),
    );
  } catch (error) {
    log(`Could not save hints; set cache-dir to a folder that can be written. ${messageOf(error)}`);
  }
}
