/** Takes the tests' own files out of a tree, and loses none that turn out to be something else. */
import { readFileSync } from 'node:fs';
import { runsIn } from '../system/watchdog.js';
import { entryAt, lastSeen } from './inventory.js';
import { keep } from './kept.js';
import {
  isNewAndPlain,
  isSeldomRead,
  MOST_BYTES,
  sortOut,
  suspectsAmong,
  type Leftovers,
} from './leftovers.js';
import { locate, upFrom } from './names.js';
import { shapeOf, type Altered, type Habits } from './output.js';
import { putBack, type Restorer } from './put-back.js';

export interface Clearing {
  /**
   * Has `run` start without the files that the tests may have made since this time, if there are any.
   * What it does not make again is put back.
   */
  findLeftovers(since: number, run: () => Promise<unknown>): Promise<Leftovers>;
  /** The paths of those that are there now. */
  presentOf(leftovers: Leftovers): string[];
  /** Takes them out, or all that were ever found, but for these paths. */
  clearLeftovers(leftovers?: Leftovers, spared?: readonly string[]): void;
}

/** The guard's own records and means. */
interface Guarded {
  altered: Map<string, Altered>;
  habits: Habits;
  undo(all: Altered[], isDisposable: (one: Altered) => boolean): void;
  watch(folder: string): void;
}

export function clearingIn(setting: Restorer, { altered, habits, undo, watch }: Guarded): Clearing {
  const { tree } = setting;
  const everFound = new Set<string>();
  const ours = () => habits.ours([...altered.values()]);
  const present = (leftovers: Leftovers) =>
    leftovers.size === 0
      ? []
      : ours().filter((one) => isNewAndPlain(one) && leftovers.has(shapeOf(one.path)));

  /** Each could be somebody's work, so every version of it is kept, though only once. */
  function takeOut(all: Altered[]): void {
    const [paths, unkept] = [new Set(all.map(({ path }) => path)), new Set<string>()];
    for (const path of setting.keepIn && all.length > 0 ? altered.keys() : []) {
      const entry = lastSeen(tree, path);
      if (!entry || entry.kind === 'folder' || !upFrom(path).some((up) => paths.has(up))) continue;
      const now = entryAt(tree.root, path);
      if (now?.kind === 'file' && now.size <= MOST_BYTES)
        keep(setting.keepIn!, path, readFileSync(locate(tree.root, path)));
      else for (const up of upFrom(path)) unkept.add(up);
    }
    undo(all, ({ path }) => !unkept.has(path));
  }

  /** Gives the means to put some of them back as they are now. */
  function setAside(all: Altered[]): (some: Altered[]) => void {
    const entries = new Map(all.map(({ path }) => [path, lastSeen(tree, path)!]));
    const files = all.filter(({ path }) => entries.get(path)!.kind === 'file');
    const contents = new Map(
      files.map(({ path }) => [path, readFileSync(locate(tree.root, path))]),
    );
    takeOut(all);
    return (some) => {
      const wanted = some.map((one) => ({ ...one, original: entries.get(one.path) }));
      putBack({ ...setting, originals: (path) => ({ content: contents.get(path)! }) }, wanted);
      for (const one of some) altered.set(one.path, one);
      for (const { path } of some) if (tree.folders.has(path)) watch(path);
    };
  }

  async function remadeBy(since: number, run: () => Promise<unknown>): Promise<Leftovers> {
    const suspects = runsIn(tree.root) ? [] : suspectsAmong(tree, ours(), since);
    // No run needs these to be there, so none is spent on them.
    if (suspects.every(({ path }) => isSeldomRead(path)))
      return new Set(suspects.map(({ path }) => shapeOf(path)));
    const restore = setAside(suspects);
    const [result] = await Promise.allSettled([run()]);
    const { leftovers, missing } = sortOut(suspects, ours());
    restore(missing);
    if (result.status === 'rejected') throw result.reason;
    return leftovers;
  }

  return {
    async findLeftovers(since, run) {
      const found = new Set([...(await remadeBy(since, run)), ...habits.madeData]);
      for (const shape of found) everFound.add(shape);
      return found;
    },
    presentOf: (leftovers) => present(leftovers).map(({ path }) => path),
    clearLeftovers: (leftovers = everFound, spared = []) =>
      takeOut(present(leftovers).filter(({ path }) => !spared.includes(path))),
  };
}
