/** Tells what the tests write anyway, which is output, from what a mutant does, which is damage. */
import fs from 'node:fs';
import { isInGit, isToolState } from './areas.js';
import type { GitView } from './git-view.js';
import { lastSeen, type Tree } from './inventory.js';
import { SCRATCH_PREFIX } from './lock.js';
import { locate, nameOf, parentOf, upFrom } from './names.js';
import type { Wanted } from './put-back.js';

/** What was planted in the run that last wrote a path. */
export type Planted = 'nothing' | 'probes' | 'mutant';

/** A path that is not as it was at the start. */
export interface Altered extends Wanted {
  by: Planted;
}

export interface Habits {
  /** Records what a run without a mutant wrote. */
  learn(altered: Altered): void;
  isUsual(altered: Altered): boolean;
  /** Whether the next trial may find it as it is. `live` while a test process is kept warm. */
  staysForNow(altered: Altered, live: boolean): boolean;
  /** Without those that other processes are writing. */
  ours(all: Altered[]): Altered[];
  /** The shapes of the databases that the tests make, which outlast a run only beside a warm process. */
  madeData: ReadonlySet<string>;
  /** Those that must go back at the end. A run that did not finish leaves no output. */
  toUndo(all: Altered[], finished: boolean): Altered[];
}

/** What one trial writes here, the next would read. */
const DATA = /\.(db|sqlite3?|duckdb|mdb|rdb)(-wal|-shm|-journal)?$|(^|\/)\.env[^/]*$/i;
/** No mark shows through compression. */
const ARCHIVE = /\.(zip|whl|egg|pyz|pex|[jwea]ar|phar|t?gz|bz2|xz|zst|br|tar|gem|crate|nupkg)$/i;
const LARGEST_SEARCHED = 2 ** 28;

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

/** Whether a build would give what it makes of `source` this name: `a.test.js`, `ATest$1.class`. */
export function isMadeFrom(path: string, source: string): boolean {
  const stem = nameOf(source).replace(/\.\w+$/, '');
  return ['.', '$'].some((mark) => nameOf(path).startsWith(stem + mark));
}

/** A path without the counter, time, hash or process number that makes it new on each run. */
export const shapeOf = (path: string): string =>
  path.replace(/[a-z\d]+/gi, (word) => (/\d|^[a-f]{4,}$/i.test(word) ? '#' : word));

/** `shared` holds the files that other processes are writing. */
export function habitsOf(
  tree: Tree,
  { view, shared, mark }: { view: GitView; shared: ReadonlySet<string>; mark: string },
): Habits {
  const written = new Set<string>();
  const madeShapes = new Set<string>();
  const madeData = new Set<string>();
  const madeFolders = new Set<string>();
  const busyAreas = new Set<string | undefined>();

  const isInMadeFolder = (path: string) => upFrom(path).some((up) => madeFolders.has(up));

  /** Another's file comes back only if it has gone. Objects are never changed, and refs need them. */
  function isAnothers({ path, area, original }: Altered): boolean {
    if (!original && /(^|\/)\.git\/(.*\/)?objects\//.test(path)) return true;
    if (!shared.has(path) && area?.zone !== 'foreign') return false;
    return !original || lastSeen(tree, path) !== undefined;
  }

  const oursAmong = (all: Altered[]) => all.filter((one) => !isAnothers(one));

  const isBusy = ({ area }: Altered) =>
    area?.zone === 'cache' ||
    (area !== undefined && area.zone !== 'packages' && busyAreas.has(area.path));

  function mayHoldPlantedCode({ path, area, by }: Altered): boolean {
    const now = lastSeen(tree, path);
    if (by === 'nothing' || now?.kind !== 'file') return false;
    if (ARCHIVE.test(path)) return true;
    // A build tool has since rebuilt what it needs from the user's own sources.
    if (isToolState(area)) return false;
    return now.size > LARGEST_SEARCHED || holdsMark(fs.readFileSync(locate(tree.root, path)), mark);
  }

  return {
    learn({ path, area, original }) {
      written.add(path);
      busyAreas.add(area?.path);
      if (!original) madeShapes.add(shapeOf(path));
      if (!original && !area && DATA.test(path)) madeData.add(shapeOf(path));
      if (!original && lastSeen(tree, path)?.kind === 'folder') madeFolders.add(path);
    },
    isUsual: (altered) =>
      written.has(altered.path) ||
      isBusy(altered) ||
      isInMadeFolder(altered.path) ||
      (!altered.original && madeShapes.has(shapeOf(altered.path))),
    staysForNow(altered, live) {
      const { path, area, original } = altered;
      if (isAnothers(altered)) return true;
      if (isInGit(path) && !isInMadeFolder(parentOf(path.replace(/\.git\/.*/, '.git'))))
        return false;
      const isData = !isToolState(area) && DATA.test(path);
      // A warm process may still need what it has made.
      if (!original)
        return live || (!isData && (written.has(path) || isBusy(altered) || isInMadeFolder(path)));
      if (!area && !view.isIgnored(path)) return false;
      const exists = lastSeen(tree, path) !== undefined;
      if (!written.has(path)) return exists && isToolState(area) && isBusy(altered);
      if (!exists) return area !== undefined && tree.folders.has(area.path);
      return live || !isData;
    },
    ours: oursAmong,
    madeData,
    toUndo(all, finished) {
      const ours = oursAmong(all);
      if (!finished) return ours;
      const tainted = new Set(ours.filter(mayHoldPlantedCode));
      // Half of a build is worse than none, since its tool may take it for whole.
      const isPartial = ours.some(
        (one) => !isToolState(one.area) && (one.original !== undefined || tainted.has(one)),
      );
      const toolFolders = ours.flatMap(({ path, area }) =>
        isToolState(area) && area?.path === path ? [path] : [],
      );
      return ours.filter((one) => {
        const byMutant = one.by === 'mutant';
        if (tainted.has(one)) return true;
        if (isToolState(one.area)) return byMutant && !!one.original && !written.has(one.path);
        if (lastSeen(tree, one.path)?.kind === 'folder' && !one.original) {
          const holdsToolState = toolFolders.some((path) => path.startsWith(`${one.path}/`));
          return !written.has(one.path) || (isPartial && !holdsToolState);
        }
        return isPartial || byMutant;
      });
    },
  };
}
