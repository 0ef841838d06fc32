import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import type { Repository } from './git.js';
import type { Place } from './journal.js';
import { acquireLock, SCRATCH_PREFIX } from './lock.js';
import { restoreJournal, type Restored } from './planter.js';
import { RUN_MARK } from './process-tree.js';

/** Sole use of a checkout. */
export interface Session {
  place: Place;
  /** A private folder outside the tree, removed at the end. */
  scratch: string;
  /** What a killed run had left. */
  restored: Restored;
}

export function placeOf({ root, gitDir }: Repository): Place {
  return { root, state: join(gitDir, 'bugbait') };
}

/** Locks the checkout and undoes what a killed run left; however `work` ends, restores again. */
export async function withSession<T>(
  repository: Repository,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const place = placeOf(repository);
  const scratch = join(fs.realpathSync.native(tmpdir()), SCRATCH_PREFIX + RUN_MARK);
  const release = await acquireLock(place.state, scratch).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Could not write in ${place.state}. Make the git directory writable, or free some disk space. ${messageOf(error)}`,
    );
  });
  try {
    const restored = restoreJournal(place);
    fs.mkdirSync(scratch, { mode: 0o700 });
    try {
      return await work({ place, scratch, restored });
    } finally {
      restoreJournal(place);
      fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  } finally {
    release();
  }
}
