/** After each test run, makes the tree again what the next one should find. */
import { join } from 'node:path';
import { RUN_MARK } from '../system/process-tree.js';
import { runsIn } from '../system/watchdog.js';
import { isInGit } from './areas.js';
import { clearingIn, type Clearing } from './clearing.js';
import type { Freshener } from './freshness.js';
import type { GitView } from './git-view.js';
import { lastSeen, refresh, rescan } from './inventory.js';
import { parentOf } from './names.js';
import { habitsOf, type Altered, type Planted } from './output.js';
import { putBack, type PutBack, type Restorer } from './put-back.js';
import { watchTree } from './watch.js';

export interface GuardSetting extends Restorer {
  view: GitView;
  /** Files that other processes are writing. */
  shared: ReadonlySet<string>;
  freshener: Freshener;
  scratch: string;
}

export interface Guard extends Clearing {
  /** Takes what these folders hold beyond the inventory for output of an earlier run. */
  adopt(folders: ReadonlySet<string>): void;
  /** Takes these for the only files that bugbait itself has replaced, and these folders for its work too. */
  expect(planted: ReadonlyMap<string, Buffer | undefined>, folders?: readonly string[]): void;
  /** Takes out what runs have added, if its path is one of these. */
  discard(isStale: (path: string) => boolean): void;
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

  return {
    damage,
    disturbances: () => disturbances,
    written: () => [...written],
    adopt: (folders) => void look('nothing', folders),
    discard: (isStale) =>
      undo([...altered.values()].filter(({ path, original }) => !original && isStale(path))),
    ...clearingIn(setting, { altered, habits, undo, watch: watch.add }),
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
