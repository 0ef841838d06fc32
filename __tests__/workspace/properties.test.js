// Random changes to a small tree, whose few names make them collide.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mirror } from '../../src/workspace/copy/mirror.ts';
import { freshener } from '../../src/workspace/freshness.ts';
import { guardTree } from '../../src/workspace/guard.ts';
import { rescan } from '../../src/workspace/inventory.ts';
import { takeSnapshot } from '../../src/workspace/snapshot.ts';
import { treeOf } from '../safety/support.js';
import { scratch } from '../support/project.js';

const path = fc
  .array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 3 })
  .map((names) => names.join('/'));
const remove = (file) => fs.rmSync(file, { recursive: true, force: true });

const ACTIONS = {
  write: (file, { text }) => fs.writeFileSync(file, text),
  replace: (file, { text }) => (remove(file), fs.writeFileSync(file, text)),
  remove,
  folder: (file) => (remove(file), fs.mkdirSync(file)),
  // Only downwards, so that no link leads out of the tree.
  link: (file, { other }) => (remove(file), fs.symlinkSync(other, file)),
  chmod: (file, { mode }) => fs.chmodSync(file, mode),
  move: (file, { other }, root) => fs.renameSync(file, join(root, other)),
};

const changes = fc.array(
  fc.record({
    action: fc.constantFrom(...Object.keys(ACTIONS)),
    path,
    other: path,
    text: fc.constantFrom('', 'x', 'yy', 'zzz'),
    mode: fc.constantFrom(0o700, 0o750, 0o777),
  }),
  { minLength: 3, maxLength: 12 },
);

function apply(root, list) {
  for (const change of list) {
    try {
      fs.mkdirSync(dirname(join(root, change.path)), { recursive: true });
      ACTIONS[change.action](join(root, change.path), change, root);
    } catch (error) {
      if (!error.syscall) throw error;
    }
  }
}

const view = { isIgnored: () => false, holdsTracked: () => true };
const pause = async () => undefined;
const treeAt = (root) => ({ root, rootMode: 0o700, folders: new Map(), areaOf: () => undefined });
const holds = (check) =>
  fc.assert(fc.asyncProperty(changes, changes, changes, check), { seed: 14, numRuns: 60 });

test('whatever mutants do, the tree is as it was after each', () =>
  holds(async (start, ...trials) => {
    const place = { root: scratch(), state: scratch() };
    apply(place.root, start);
    const before = treeOf(place.root);
    const [tree, shared] = [treeAt(place.root), new Set()];
    rescan(tree);
    const originals = await takeSnapshot(place, tree, shared, pause);
    const guard = guardTree({
      tree,
      originals,
      keepIn: place,
      view,
      shared,
      freshener: freshener(),
    });
    for (const damage of trials) {
      apply(place.root, damage);
      await guard.tidy('mutant');
      expect(treeOf(place.root)).toEqual(before);
    }
  }));

test('whatever happens to the checkout and to the copy, they agree again', () =>
  holds(async (start, edits, damage) => {
    const [root, copy] = [scratch(), scratch()];
    let earlier = new Map();
    for (const [here, there] of [
      [start, []],
      [edits, damage],
    ]) {
      apply(root, here);
      apply(copy, there);
      const setting = { root, view, pause, earlier, pinned: new Map(), freshener: freshener() };
      const { manifest, extras } = await mirror({ ...setting, tree: treeAt(copy) });
      for (const extra of extras) remove(join(copy, extra));
      expect(treeOf(copy)).toEqual(treeOf(root));
      earlier = manifest;
    }
  }));
