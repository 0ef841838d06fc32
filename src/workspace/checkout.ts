/** The checkout itself as the tree that tests run in, with everything saved first. */
import fs from 'node:fs';
import { dirname } from 'node:path';
import { replaceFile } from '../system/files.js';
import { filesBeingWritten } from '../system/open-files.js';
import { areaFinder } from './areas.js';
import { describeDamage } from './damage.js';
import { freshener } from './freshness.js';
import { viewOf } from './git-view.js';
import type { Ground } from './ground.js';
import { guardTree } from './guard.js';
import { entryAt, lastSeen, rescan, type Tree } from './inventory.js';
import { describeConflict } from './journal.js';
import { holdLease } from './lease.js';
import { childOf } from './names.js';
import { restoreJournal } from './planter.js';
import { keepEarlier } from './put-back.js';
import { pointerFile } from './recover.js';
import type { Session } from './session.js';
import { removeSnapshot, takeSnapshot } from './snapshot.js';

/** Where bugbait's own output was sent to a file in the tree. */
function ownOutput({ folders }: Tree): string[] {
  const files = [1, 2].map((handle) => fs.fstatSync(handle)).filter((stats) => stats.isFile());
  if (files.length === 0) return [];
  return [...folders].flatMap(([folder, { entries }]) =>
    [...entries].flatMap(([name, { ino }]) =>
      files.some((file) => file.ino === ino) ? [childOf(folder, name)] : [],
    ),
  );
}

/** After the folder was deleted and made again, this process would still be in the old one. */
function reenter(cwd: string): void {
  if (fs.existsSync(cwd)) process.chdir(cwd);
}

export async function openCheckout(session: Session, scratch: string): Promise<Ground> {
  const { place, repository, note, pause } = session;
  const { root, state } = place;
  const cwd = process.cwd();
  const pointer = pointerFile(repository.gitDir);
  try {
    fs.mkdirSync(dirname(pointer), { recursive: true });
    replaceFile(pointer, state);
  } catch {
    // It only helps a restore that has another cache folder.
  }
  const release = holdLease(state);
  const view = await viewOf(root);
  const rootMode = entryAt(root, '')?.mode ?? 0o755;
  const tree: Tree = { root, rootMode, folders: new Map(), areaOf: areaFinder(root, view) };
  rescan(tree);
  const shared = new Set([...filesBeingWritten(root), ...ownOutput(tree)]);
  const originals = await takeSnapshot(place, tree, shared, pause).catch((error: unknown) => {
    release();
    removeSnapshot(state);
    throw error;
  });
  const earlier = new Map([...shared].map((path) => [path, lastSeen(tree, path)]));
  const times = freshener();
  const setting = { tree, originals, keepIn: place, view, shared, freshener: times, scratch };
  const guard = guardTree(setting);
  return {
    place,
    guard,
    freshener: times,
    afterRun: () => reenter(cwd),
    async close(finished) {
      try {
        for (const conflict of restoreJournal(place).conflicts) {
          shared.add(conflict.path);
          note(describeConflict(conflict));
        }
        guard.expect(new Map());
        await guard.settle(finished, true);
        // Another process writes these, so they stay. But a mutant may have written there too.
        for (const [path, entry] of earlier)
          if (entry?.size) keepEarlier(place, path, originals(path, entry));
        removeSnapshot(state);
        describeDamage(guard.damage, state).forEach(note);
      } finally {
        release();
        reenter(cwd);
      }
    },
  };
}
