/** After each test run, makes the tree again what the next one should find. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RUN_MARK } from '../system/process-tree.js';
import { runsIn } from '../system/watchdog.js';
import { isInGit } from './areas.js';
import type { Freshener } from './freshness.js';
import type { GitView } from './git-view.js';
import { entryAt, lastSeen, refresh, rescan } from './inventory.js';
import { keep } from './kept.js';
import {
  isNewAndPlain,
  isSeldomRead,
  MOST_BYTES,
  sortOut,
  suspectsAmong,
  upFrom,
  type Leftovers,
} from './leftovers.js';
import { locate, parentOf } from './names.js';
import { habitsOf, shapeOf, type Altered, type Planted } from './output.js';
import { putBack, type PutBack, type Restorer } from './put-back.js';
import { watchTree } from './watch.js';

export interface GuardSetting extends Restorer {
  view: GitView;
  /** Files that other processes are writing. */
  shared: ReadonlySet<string>;
  freshener: Freshener;
  scratch: string;
}

export interface Guard {
  /** Takes what these folders hold beyond the inventory for output of an earlier run. */
  adopt(folders: ReadonlySet<string>): void;
  /** Takes these for the only files that bugbait itself has replaced, and these folders for its work too. */
  expect(planted: ReadonlyMap<string, Buffer | undefined>, folders?: readonly string[]): void;
  /** Takes out what runs have added, if its path is one of these. */
  discard(isStale: (path: string) => boolean): void;
  /**
   * Has `run` start without the files that the tests may have made since this time, if there are any.
   * What it does not make again is put back.
   */
  findLeftovers(since: number, run: () => Promise<unknown>): Promise<Leftovers>;
  /** The paths of those that are there now. */
  presentOf(leftovers: Leftovers): string[];
  /** Takes them out, but for these paths, so that the next run makes them anew. */
  clearLeftovers(leftovers: Leftovers, spared?: readonly string[]): void;
  /** Undoes what was done since the last look, but for output. */
  tidy(by: Planted): Promise<void>;
  /** Undoes what was left only for the sake of a warm process, if that has ended. */
  tidyAfterWarm(): void;
  /** The last look, once nothing is planted. Gives the new paths that stay as output. */
  settle(finished: boolean, readAll: boolean): Promise<string[]>;
  /** How many runs have changed a file that was there at the start. */
  disturbances(): number;
  /** What runs without a mutant have written in the folders that hold tracked files. */
  written(): string[];
  /** What mutants did, beyond what the tests do anyway. */
  damage: Record<keyof PutBack, Set<string>>;
}

export function guardTree(setting: GuardSetting): Guard {
  const { tree, view, shared, freshener } = setting;
  const watch = watchTree(tree, setting.scratch);
  const habits = habitsOf(tree, { view, shared, mark: RUN_MARK });
  const altered = new Map<string, Altered>();
  const everPlanted = new Set<string>();
  /** Files that got other content in a run without a mutant. */
  const varying = new Set<string>();
  const damage: Guard['damage'] = {
    deleted: new Set(),
    rewritten: new Set(),
    added: new Set(),
    lost: new Set(),
  };
  const written = new Set<string>();
  let planted: ReadonlyMap<string, Buffer | undefined> = new Map();
  let leftForWarm = false;
  let disturbances = 0;

  const restorer: Restorer = {
    ...setting,
    originals(path, entry) {
      const content = planted.get(path);
      return content ? { content } : setting.originals(path, entry);
    },
  };

  function freshen(path: string): void {
    freshener.freshen(join(tree.root, path));
    refresh(tree, path);
  }

  function look(by: Planted, only?: ReadonlySet<string>): Altered[] {
    return rescan(tree, only, watch.add).flatMap(({ path, area, before, after }) => {
      const original = altered.has(path) ? altered.get(path)?.original : before;
      const one = { path, area, original, by };
      if (by !== 'mutant') habits.learn(one);
      if (!original && !after) altered.delete(path);
      else altered.set(path, one);
      return original || after ? [one] : [];
    });
  }

  // Only a source file or a database among the usual ones could be somebody's work.
  const isOutput = (one: Altered) => habits.isUsual(one) && !!one.area;

  function undo(all: Altered[], isDisposable = isOutput): void {
    if (all.length === 0) return;
    const usual = new Set(all.filter(habits.isUsual).map(({ path }) => path));
    const known = new Set(tree.folders.keys());
    const wanted = all.map((one) => ({ ...one, disposable: isDisposable(one) }));
    const done = putBack(restorer, wanted);
    const rewritten = new Set(done.rewritten);
    for (const { path, area, by } of all) {
      altered.delete(path);
      if (!rewritten.has(path) || area || isInGit(path) || view.isIgnored(path)) continue;
      // Tests that write a snapshot again, byte for byte, do not make it output.
      if (by !== 'mutant') varying.add(path);
      else if (!varying.has(path)) usual.delete(path);
    }
    for (const [path, { original }] of altered)
      if (!original && !lastSeen(tree, path)) altered.delete(path);
    for (const path of tree.folders.keys()) if (!known.has(path)) watch.add(path);
    for (const [kind, paths] of Object.entries(done) as [keyof PutBack, string[]][])
      for (const path of paths) if (kind === 'lost' || !usual.has(path)) damage[kind].add(path);
    const changed = [...done.deleted, ...done.rewritten].filter((path) => !isInGit(path));
    if (changed.length === 0) return;
    disturbances += 1;
    // A cache may have seen the other content, and output must not look newer than its sources.
    for (const path of done.rewritten) if (!isInGit(path) && !view.isIgnored(path)) freshen(path);
    for (const path of planted.keys()) freshen(path);
  }

  function undoDamage(among: Iterable<Altered>): void {
    const live = runsIn(tree.root);
    undo([...among].filter((one) => planted.has(one.path) || !habits.staysForNow(one, live)));
    leftForWarm = live;
  }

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
      for (const { path } of some) if (tree.folders.has(path)) watch.add(path);
    };
  }

  async function findLeftovers(since: number, run: () => Promise<unknown>): Promise<Leftovers> {
    const suspects = runsIn(tree.root) ? [] : suspectsAmong(tree, ours(), since);
    // No run needs these to be there, so none is spent on them.
    if (suspects.every(({ path }) => isSeldomRead(path)))
      return new Set([...suspects.map(({ path }) => shapeOf(path)), ...habits.madeData]);
    const restore = setAside(suspects);
    const [result] = await Promise.allSettled([run()]);
    const { leftovers, missing } = sortOut(suspects, ours());
    restore(missing);
    if (result.status === 'rejected') throw result.reason;
    return new Set([...leftovers, ...habits.madeData]);
  }

  return {
    damage,
    disturbances: () => disturbances,
    written: () => [...written],
    adopt: (folders) => void look('nothing', folders),
    discard: (isStale) =>
      undo([...altered.values()].filter(({ path, original }) => !original && isStale(path))),
    findLeftovers,
    presentOf: (leftovers) => present(leftovers).map(({ path }) => path),
    clearLeftovers: (leftovers, spared = []) =>
      takeOut(present(leftovers).filter(({ path }) => !spared.includes(path))),
    expect(next, folders = []) {
      for (const folder of folders) refresh(tree, folder);
      for (const folder of folders) if (tree.folders.has(folder)) watch.add(folder);
      for (const path of [...planted.keys(), ...next.keys()]) refresh(tree, path);
      for (const path of next.keys()) everPlanted.add(path);
      planted = next;
    },
    async tidy(by) {
      const found = look(by, await watch.changed());
      for (const { path, area } of by === 'mutant' ? [] : found) {
        const folder = parentOf(path);
        if (!area && !isInGit(path) && (!folder || view.holdsTracked(folder))) written.add(path);
      }
      undoDamage(leftForWarm ? altered.values() : found);
    },
    tidyAfterWarm() {
      if (leftForWarm && !runsIn(tree.root)) undoDamage(altered.values());
    },
    async settle(finished, readAll) {
      try {
        look('mutant', readAll ? undefined : await watch.changed());
        undoDamage(altered.values());
        const undone = habits.toUndo([...altered.values()], finished);
        undo(undone);
        if (undone.length > 0) everPlanted.forEach(freshen);
        return [...altered.values()].flatMap(({ path, original }) => (original ? [] : [path]));
      } finally {
        watch.close();
      }
    },
  };
}
