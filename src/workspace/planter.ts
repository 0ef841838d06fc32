import fs from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf, UserError } from '../model/errors.js';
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

export interface Planter {
  /** Makes these the only files that differ from the user's. `plant([])` restores all. */
  plant(versions: readonly Version[]): void;
}

function writeError(path: string, error: unknown): UserError {
  const remedy = codeOf(error) === 'ENOSPC' ? 'Free some disk space.' : 'Make its folder writable.';
  return new UserError(
    `Could not write ${path}; your version of it is safe. ${remedy} ${messageOf(error)}`,
  );
}

export function createPlanter(place: Place, { remember, freshen } = freshener()): Planter {
  const entries = new Map<string, Entry>();

  function write({ source, text }: Version): void {
    const { path } = source;
    const file = join(place.root, path);
    const content = encodeSource(source, text);
    const earlier = entries.get(path);
    if (!earlier) {
      const same =
        !crossesLink(place.root, path) &&
        fs.existsSync(file) &&
        fs.readFileSync(file).equals(encodeSource(source, source.text));
      if (!same)
        throw new UserError(
          `${path} changed during the run. It is left as it is; run bugbait again.`,
        );
      remember(file);
    } else if (earlier.ours.at(-1) === hashOf(content) && fs.existsSync(file)) return;
    try {
      entries.set(path, journalAndWrite(place, path, content, earlier));
      freshen(file);
    } catch (error) {
      throw writeError(path, error);
    }
  }

  return {
    plant(versions) {
      const wanted = new Set(versions.map(({ source }) => source.path));
      const conflicts: Conflict[] = [];
      for (const [path, entry] of entries) {
        if (wanted.has(path) && isOurs(place, entry)) continue;
        const conflict = undo(place, entry, freshen);
        entries.delete(path);
        if (conflict) conflicts.push(conflict);
      }
      if (conflicts.length > 0) throw new UserError(conflicts.map(describeConflict).join('\n'));
      versions.forEach(write);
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
