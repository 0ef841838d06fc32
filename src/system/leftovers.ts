/** What the tests leave in the tree when a run does not reach its closing, unmutated run. */
import fs from 'node:fs';
import { join } from 'node:path';
import { readText, statOf } from './files.js';
import { freshener } from './freshness.js';
import { listFiles } from './git.js';
import { keep, keptFolder, type Place } from './journal.js';
import { SCRATCH_PREFIX } from './lock.js';
import { namePaths } from './paths.js';
import {
  difference,
  dropStaged,
  moveToKept,
  readIndex,
  reinstate,
  savedContent,
  snapshotFolder,
  type Saved,
} from './snapshot.js';
import { TOOLCHAINS } from './toolchains/index.js';

const LARGEST_OUTPUT = 2 ** 30;
/** Some file systems keep times in steps of two seconds. */
const CLOCK_SLACK_MS = 2000;

export interface RunIdentity {
  mark: string;
  /** In milliseconds since 1970. */
  began: number;
}

/** Sentences that the next restore says if this run is killed. */
export const noticeFile = (place: Place): string => join(snapshotFolder(place), 'notices');

/**
 * Probes name the run's private folder, and so does all that is built from them. A log that only
 * names the tests' temporary folder, `t` inside it, is no build output.
 */
export function holdsMark(content: Buffer, mark: string): boolean {
  const name = SCRATCH_PREFIX + mark;
  for (let at = content.indexOf(name); at >= 0; at = content.indexOf(name, at + 1)) {
    const end = at + name.length;
    if (!/^[\\/]+t\b/.test(content.toString('latin1', end, end + 8))) return true;
  }
  return false;
}

export function describeDoubt(place: Place, files: Saved[]): string {
  return `Either you or the tests changed ${namePaths(files.map(({ path }) => path))}, so that is left as it is. The earlier version is in ${keptFolder(place)}.`;
}

function isBuiltBy(file: string, { mark, began }: RunIdentity): boolean {
  try {
    const stats = statOf(file);
    if (!stats?.isFile() || stats.size > LARGEST_OUTPUT) return false;
    return stats.ctimeMs >= began - CLOCK_SLACK_MS && holdsMark(fs.readFileSync(file), mark);
  } catch {
    return false; // What we cannot read, our tests did not write.
  }
}

/** Moves what was built from planted files out of the tree. The user's own files never are. */
export async function sweepBuildOutput(
  place: Place,
  run: RunIdentity,
  spared: string[] = [],
): Promise<string[]> {
  const own = new Set([...readIndex(place).map(({ path }) => path), ...spared]);
  if (own.size === 0) return [];
  const excluded = TOOLCHAINS.flatMap(({ unsearched }) =>
    unsearched ? `--exclude=${unsearched}` : [],
  );
  const paths = await listFiles(place.root, ['--cached', '--others', ...excluded]);
  const built = paths.filter((path) => !own.has(path) && isBuiltBy(join(place.root, path), run));
  for (const path of built) moveToKept(place, path);
  if (built.length === 0) return [];
  return [
    `Moved ${namePaths(built)} to ${keptFolder(place)}: built from bugbait's changes. Build again before you use the project.`,
  ];
}

/** After a kill, anyone may have changed a file since. Only the run's mark proves that it did. */
export function reviewSnapshot(place: Place, { mark }: RunIdentity, spared: string[]): string[] {
  const notes = readText(noticeFile(place))?.split('\n').filter(Boolean) ?? [];
  const { freshen } = freshener();
  const built: string[] = [];
  const doubtful: Saved[] = [];
  for (const saved of readIndex(place)) {
    const found = spared.includes(saved.path) ? undefined : difference(place, saved);
    if (!found) continue;
    dropStaged(place, saved);
    if (found.kind === 'file' && holdsMark(found.content, mark)) {
      reinstate(place, saved);
      built.push(saved.path);
    } else {
      keep(place, saved.path, savedContent(place, saved));
      doubtful.push(saved);
    }
  }
  for (const path of built) freshen(join(place.root, path));
  if (built.length > 0) notes.push(`Put back ${namePaths(built)}: built from bugbait's changes.`);
  if (doubtful.length > 0) notes.push(describeDoubt(place, doubtful));
  return notes;
}
