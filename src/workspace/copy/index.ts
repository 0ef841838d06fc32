/** A copy of the checkout as the tree that tests run in. It is kept, so the next run finds it warm. */
import fs from 'node:fs';
import { join, parse } from 'node:path';
import { messageOf, UserError } from '../../model/errors.js';
import { encodeSource } from '../../model/source.js';
import { readText, removeTree, replaceFile } from '../../system/files.js';
import { namePaths } from '../../system/paths.js';
import type { Environment } from '../../system/supervisor.js';
import { areaFinder, isToolState } from '../areas.js';
import { freshener } from '../freshness.js';
import { viewOf } from '../git-view.js';
import type { Ground, WorkspaceOptions } from '../ground.js';
import { guardTree } from '../guard.js';
import { entryAt, forgetFolder, OWNER_ALL, readableNames, rescan } from '../inventory.js';
import type { Tree } from '../inventory.js';
import { locate, nameOf, parentOf } from '../names.js';
import { restoreJournal } from '../planter.js';
import { copiesFolder, markCopiesUsed } from '../prune.js';
import { scriptsOf, wordsOf } from '../scripts.js';
import type { Session } from '../session.js';
import { TOOLCHAINS } from '../toolchains/index.js';
import { moveEnvironment } from './environment.js';
import { readManifest, writeManifest } from './manifest.js';
import { mirror, type Mirrored } from './mirror.js';
import { originalsOf } from './originals.js';
import { copyRepository } from './repository.js';
import { linkSurroundings, makeWay } from './surroundings.js';

export interface CopyOptions extends WorkspaceOptions {
  worker: number;
  scratch: string;
  env: Environment;
}

/** What the last run built in the copy. Only a run that finished leaves this record. */
interface Built {
  commands: readonly string[];
  paths: string[];
}

function takeBuilt(file: string): Built | undefined {
  const text = readText(file);
  fs.rmSync(file, { force: true });
  return text ? (JSON.parse(text) as Built) : undefined;
}

/** Removes what only the copy has, but for caches and for output that is still good. */
function sortExtras(tree: Tree, { extras }: Mirrored, good: string[] | undefined): string[] {
  const outputs = new Set(good);
  return extras.filter((path) => {
    const names = entryAt(tree.root, path)?.kind === 'folder' && readableNames(tree.root, path);
    const area = names && tree.areaOf(path, names, tree.folders.get(parentOf(path))?.area);
    if (outputs.has(path) || (area && area.zone === 'cache')) return true;
    removeTree(locate(tree.root, path));
    return false;
  });
}

async function open(session: Session, options: CopyOptions, state: string): Promise<Ground> {
  const { root, directory } = session.repository;
  const { commands, sources = [], scratch } = options;
  // The same on every run, since build caches such as Go's grow with each new path.
  const copy = join(state, 'fs', root.slice(parse(root).root.length));
  const place = { root: copy, state };
  const [manifestFile, builtFile] = [join(state, 'manifest.json'), join(state, 'built.json')];
  makeWay(state, copy);
  markCopiesUsed(session.place.state);
  removeTree(join(state, 'journal'));
  const built = takeBuilt(builtFile);

  const view = await viewOf(root);
  const rootMode = (entryAt(root, '')?.mode ?? 0) | OWNER_ALL;
  fs.chmodSync(copy, rootMode);
  const areaOf = areaFinder(copy, view);
  const tree: Tree = { root: copy, rootMode, folders: new Map(), areaOf, skips: isToolState };
  const times = freshener();
  const pinned = new Map(sources.map((source) => [source.path, encodeSource(source, source.text)]));
  const earlier = readManifest(manifestFile);
  const setting = { root, tree, view, freshener: times };
  const mirrored = await mirror({ ...setting, earlier, pinned, pause: session.pause });
  writeManifest(manifestFile, mirrored.manifest);
  const isGood = !mirrored.outdatesBuilds && built?.commands.join('\n') === commands.join('\n');
  const extras = sortExtras(tree, mirrored, isGood ? built?.paths : undefined);
  for (const folder of mirrored.repositories)
    await copyRepository(join(root, folder), join(copy, folder));
  linkSurroundings(root, copy);

  // The repositories are part of the copy, and the extras are not.
  rescan(tree, new Set(mirrored.repositories));
  for (const path of extras) {
    tree.folders.get(parentOf(path))?.entries.delete(nameOf(path));
    forgetFolder(tree, path);
  }
  const originals = originalsOf(setting, mirrored, pinned);
  const guard = guardTree({ ...setting, originals, shared: new Set(), scratch });
  guard.adopt(new Set(extras.map(parentOf)));

  const scripts = commands.flatMap((command) => scriptsOf(command, join(root, directory), root));
  const words = scripts.flatMap(({ text }) => wordsOf(text));
  const move = await moveEnvironment({ root, copyRoot: copy, original: options.env, words });
  return {
    place,
    guard,
    freshener: times,
    env: move.env,
    afterRun() {
      const lost = [...guard.damage.lost].filter((path) => !view.isIgnored(path));
      if (lost.length === 0) return;
      throw new UserError(
        `The tests changed ${namePaths(lost)} in bugbait's copy, and your own has changed since the run began. Your files were not touched; run bugbait again.`,
      );
    },
    async close(finished) {
      if (words.includes('install') || words.includes('develop') || words.includes('sync'))
        for (const { leaveCopy } of TOOLCHAINS) await leaveCopy?.(move);
      restoreJournal(place);
      guard.expect(new Map());
      const paths = await guard.settle(finished, false);
      if (finished) replaceFile(builtFile, JSON.stringify({ commands, paths } satisfies Built));
    },
  };
}

export async function openCopy(session: Session, options: CopyOptions): Promise<Ground> {
  const state = join(copiesFolder(session.place.state), String(options.worker));
  try {
    return await open(session, options, state);
  } catch (error) {
    if (session.signal?.aborted || error instanceof UserError) throw error;
    removeTree(state);
    throw new UserError(
      `Could not copy the checkout to ${state}. Free some disk space, or set BUGBAIT_CACHE to another folder. ${messageOf(error)}`,
    );
  }
}
