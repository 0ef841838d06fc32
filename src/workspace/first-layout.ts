/** Opens what release 0.1.0 stored in `.git/bugbait/`: its journal, run record and snapshot. */
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crossesLink, listFolder, readText, removeTree, statOf } from '../system/files.js';
import { listFiles, type Repository } from '../system/git.js';
import { namePaths } from '../system/paths.js';
import { touchAll } from './freshness.js';
import type { Place } from './home.js';
import { keep, keptFolder, moveToKept } from './kept.js';
import { acquireLock } from './lock.js';
import { holdsMark } from './output.js';
import type { Restored } from './planter.js';
import { restorePlanted } from './recover.js';

interface RunRecord {
  mark: string;
  began: number;
  copies: string;
}

interface Saved {
  path: string;
  id: number;
  mode: number;
  link?: string;
}

const LARGEST_OUTPUT = 2 ** 30;
/** Some file systems keep times in steps of two seconds. */
const CLOCK_SLACK_MS = 2000;

const stateOf = ({ gitDir }: Repository) => join(gitDir, 'bugbait');

export const hasFirstLayout = (repository: Repository): boolean =>
  listFolder(stateOf(repository)).some((name) => /^(journal|run\.json|\d+\.lock)$/.test(name));

function parsed<T>(file: string): T | undefined {
  try {
    return JSON.parse(readText(file) ?? '') as T;
  } catch {
    return undefined; // The run ended before any test had started.
  }
}

function contentOf(file: string): Buffer | undefined {
  const stats = statOf(file);
  return stats?.isFile() && stats.size <= LARGEST_OUTPUT ? fs.readFileSync(file) : undefined;
}

/** That layout has no time of death, so only the run's mark shows that a change was its own. */
async function review(home: Place, snapshot: string, record: RunRecord, spared: string[]) {
  const { root } = home;
  const index = parsed<Saved[]>(join(snapshot, 'index.json')) ?? [];
  const built: string[] = [];
  const doubtful: string[] = [];
  for (const { path, id, mode, link } of index) {
    if (link !== undefined || spared.includes(path) || crossesLink(root, dirname(path))) continue;
    const [saved, now] = [contentOf(join(snapshot, String(id))), contentOf(join(root, path))];
    if (!saved || now?.equals(saved)) continue;
    if (now && holdsMark(now, record.mark)) {
      moveToKept(home, path);
      fs.writeFileSync(join(root, path), saved, { mode });
      built.push(path);
    } else {
      keep(home, path, saved);
      doubtful.push(path);
    }
  }
  const own = new Set([...index.map(({ path }) => path), ...spared]);
  const others = index.length > 0 ? await listFiles(root, ['--others', '-x', 'node_modules']) : [];
  for (const path of others.filter((one) => !own.has(one))) {
    const isNew = (statOf(join(root, path))?.ctimeMs ?? 0) >= record.began - CLOCK_SLACK_MS;
    const content = isNew ? contentOf(join(root, path)) : undefined;
    if (!content || !holdsMark(content, record.mark)) continue;
    moveToKept(home, path);
    built.push(path);
  }
  return { built, doubtful };
}

export async function recoverFirstLayout(
  repository: Repository,
  home: Place,
  scratch: string,
  note: (sentence: string) => void,
): Promise<Restored> {
  const state = stateOf(repository);
  const release = await acquireLock(state, scratch);
  try {
    const restored = restorePlanted({ root: home.root, state }, note);
    const record = parsed<RunRecord>(join(state, 'run.json'));
    const snapshot = join(state, 'snapshot');
    if (record) {
      readText(join(snapshot, 'notices'))?.split('\n').filter(Boolean).forEach(note);
      const spared = restored.conflicts.map(({ path }) => path);
      const { built, doubtful } = await review(home, snapshot, record, spared);
      const kept = keptFolder(home.state);
      if (built.length > 0)
        note(`Moved ${namePaths(built)}, built from bugbait's changes, to ${kept}. Build again.`);
      if (doubtful.length > 0)
        note(
          `Either you or the tests changed ${namePaths(doubtful)}, so that is left as it is. The earlier version is in ${kept}.`,
        );
      touchAll(home.root, restored.paths);
      if (basename(record.copies).startsWith('bugbait-copy-')) removeTree(record.copies);
    }
    fs.rmSync(join(state, 'run.json'), { force: true });
    removeTree(snapshot);
    return restored;
  } finally {
    release();
  }
}
