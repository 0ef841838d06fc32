import fs from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf, NotRestored, UserError } from '../model/errors.js';
import { encodeSource, type Source } from '../model/source.js';
import { crossesLink, hashOf } from '../system/files.js';
import { freshener } from './freshness.js';
import type { Place } from './home.js';
import {
  describeConflict,
  isOurs,
  journalAndWrite,
  readJournal,
  undo,
  type Conflict,
  type Entry,
} from './journal.js';

/** A file's text for one run. */
export interface Version {
  source: Source;
  text: string;
}

/** The same in bytes, and for a file that is to come or to go: a side is absent where the file is. */
export interface Swap {
  path: string;
  original?: Buffer;
  content?: Buffer;
}

export function swapOf(version: Version | Swap): Swap {
  if ('path' in version) return version;
  const { source, text } = version;
  const [original, content] = [source.text, text].map((one) => encodeSource(source, one));
  return { path: source.path, original, content };
}

export interface Planter {
  /**
   * Makes these the only files that differ from the user's. `plant([])` restores all. Gives the
   * folders that it has made or removed.
   */
  plant(versions: readonly (Version | Swap)[]): string[];
}

function writeError(path: string, error: unknown): UserError {
  const remedy = codeOf(error) === 'ENOSPC' ? 'Free some disk space.' : 'Make its folder writable.';
  return new UserError(
    `Could not write ${path}; your version of it is safe. ${remedy} ${messageOf(error)}`,
  );
}

export function createPlanter(place: Place, { remember, freshen } = freshener()): Planter {
  const entries = new Map<string, Entry>();

  const madeFolders = () => [...new Set([...entries.values()].flatMap(({ made = [] }) => made))];

  function write({ path, original, content }: Swap): void {
    const file = join(place.root, path);
    const earlier = entries.get(path);
    if (!earlier) {
      const same =
        !crossesLink(place.root, path) &&
        (fs.existsSync(file) ? original?.equals(fs.readFileSync(file)) : !original);
      if (!same)
        throw new UserError(
          `${path} changed during the run. It is left as it is; run bugbait again.`,
        );
      if (original) remember(file);
    } else if (content && earlier.ours.at(-1) === hashOf(content) && fs.existsSync(file)) return;
    else if (!content && !fs.existsSync(file)) return;
    try {
      entries.set(
        path,
        journalAndWrite(place, path, content, earlier, original ? [] : madeFolders()),
      );
      freshen(file);
    } catch (error) {
      throw writeError(path, error);
    }
  }

  return {
    plant(versions) {
      const swaps = versions.map(swapOf);
      const wanted = new Set(swaps.map(({ path }) => path));
      const conflicts: Conflict[] = [];
      const earlier = madeFolders();
      for (const [path, entry] of entries) {
        if (wanted.has(path) && isOurs(place, entry)) continue;
        const conflict = undo(place, entry, freshen);
        entries.delete(path);
        if (conflict) conflicts.push(conflict);
      }
      if (conflicts.length > 0) throw new NotRestored(conflicts.map(describeConflict).join('\n'));
      swaps.forEach(write);
      const now = madeFolders();
      return [
        ...earlier.filter((one) => !now.includes(one)),
        ...now.filter((one) => !earlier.includes(one)),
      ];
    },
  };
}

export interface Restored {
  paths: string[];
  conflicts: Conflict[];
}

/** Undoes all that the journal holds, whichever run wrote it. */
export function restoreJournal(place: Place): Restored {
  const { remember, freshen } = freshener();
  const restored: Restored = { paths: [], conflicts: [] };
  for (const entry of readJournal(place)) {
    const file = join(place.root, entry.path);
    if (fs.existsSync(file)) remember(file);
    const conflict = undo(place, entry, freshen);
    if (conflict) restored.conflicts.push(conflict);
    else restored.paths.push(entry.path);
  }
  fs.rmSync(join(place.state, 'journal'), { recursive: true, force: true });
  return restored;
}
