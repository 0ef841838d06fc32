// Whether a run of the command writes among the project's own files, even if only for a while.
import { watch, type FSWatcher } from 'node:fs';
import { join, posix } from 'node:path';
import type { Step } from '../../model/suite.js';
import { stagingPath, statOf } from '../../system/files.js';
import { isCheckerNotes } from '../../workspace/areas.js';
import { isSeldomRead } from '../../workspace/leftovers.js';
import type { Version } from '../../workspace/planter.js';
import type { Workspace } from '../../workspace/workspace.js';

/** The files that runners and compilers make for a moment, or for themselves. */
const PASSING =
  /^(\.tmp|pytest-cache-files-|target[a-zA-Z\d]{6}$|Cargo\.lock$)|\.pyc$|\.timestamp-/;

export interface Writes {
  /** Call it as each step starts. */
  watch(step: Step): void;
  /** Ends the watch, and names one such file. */
  first(): string | undefined;
}

/** The guard sees what a run leaves. Only a watch sees a file that comes and goes, such as a `.env`. */
export function watchWrites(workspace: Workspace, planted: readonly Version[]): Writes {
  const watchers = new Map<string, FSWatcher>();
  const seen = new Set<string>();
  return {
    watch({ cwd }) {
      for (const folder of [workspace.root, cwd].filter((one) => !watchers.has(one))) {
        try {
          const heard = (_: string, name: string | null) => name && seen.add(join(folder, name));
          watchers.set(
            folder,
            watch(folder, { persistent: false }, heard).on('error', () => undefined),
          );
        } catch {
          // The user's share of watches is used up, so only the guard tells.
        }
      }
    },
    first() {
      for (const watcher of watchers.values()) watcher.close();
      const files = planted.map(({ source }) => join(workspace.root, source.path));
      const own = new Set([...files, ...files.map(stagingPath)]);
      const written = [...seen, ...workspace.written().map((path) => join(workspace.root, path))];
      return written
        .filter((file) => !own.has(file) && !statOf(file)?.isDirectory())
        .map((file) => posix.basename(file.replaceAll('\\', '/')))
        .find((name) => !PASSING.test(name) && !isCheckerNotes(name) && !isSeldomRead(name));
    },
  };
}
