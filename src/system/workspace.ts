import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import { encodeSource } from '../model/source.js';
import { copyEnvironment } from './copy-environment.js';
import { makeCopy } from './copy.js';
import { testEnvironment } from './environment.js';
import { freshener } from './freshness.js';
import { createPlanter, type Version } from './planter.js';
import type { Session } from './session.js';
import type { Environment } from './supervisor.js';
import { guardTree } from './tree-guard.js';

/** The tree that tests run in. */
export interface Workspace {
  root: string;
  /** A private folder outside the tree. */
  scratch: string;
  env: Environment;
  /** How many runs so far have changed the user's files. */
  disturbances(): number;
  /** Makes these the only files that differ from the user's, and calls `run`, perhaps twice. */
  runWith<T>(versions: readonly Version[], run: () => Promise<T>): Promise<T>;
}

export interface WorkspaceOptions {
  isolate: boolean;
  /** Which copy to make under `isolate`. Each worker has its own, and its own `scratch`. */
  worker?: number;
  note(sentence: string): void;
}

const inCi = () => !/^(|0|false)$/i.test(process.env.CI ?? '');

export async function openWorkspace(
  session: Session,
  { isolate, worker = 0, note }: WorkspaceOptions,
): Promise<Workspace> {
  const scratch = worker === 0 ? session.scratch : join(session.scratch, `w${worker}`);
  const temporary = join(scratch, 't');
  mkdirSync(temporary, { recursive: true });
  const env = {
    ...testEnvironment(scratch, temporary),
    BUGBAIT_WORKER: String(worker),
    BUGBAIT_SLOT: undefined,
  };
  const place = isolate ? await makeCopy(session.place.root, worker) : session.place;

  const times = freshener();
  const planter = createPlanter(place, times);
  const attended = !isolate && !inCi();
  const guard = await guardTree(place, { attended, disposable: isolate, freshener: times, note });
  if (!isolate) session.closers.push(guard.nameNewFiles);
  return {
    root: place.root,
    scratch,
    env: isolate ? await copyEnvironment(env, session.place.root, place) : env,
    disturbances: guard.disturbances,
    async runWith(versions, run) {
      if (!isolate) session.tainted = true;
      planter.plant(versions);
      const planted = versions.map(
        ({ source, text }) => [source.path, encodeSource(source, text)] as const,
      );
      const result = await guard.watch(new Map(planted), run).catch((error: unknown) => {
        session.damaged = !isolate;
        throw new UserError(
          `Could not undo all that the tests did to your files; bugbait has the earlier versions. Free some disk space or make the folders writable, then run \`bugbait restore\`. ${messageOf(error)}`,
        );
      });
      if (result.status === 'rejected') throw result.reason;
      // An unmutated run has rebuilt whatever held a mutant.
      if (!isolate && versions.length === 0) session.tainted = false;
      return result.value;
    },
  };
}
