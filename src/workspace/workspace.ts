/** The tree that tests run in: a copy, or the guarded checkout. Nothing else writes to either. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import { testEnvironment } from '../system/environment.js';
import type { Environment } from '../system/supervisor.js';
import { openCheckout } from './checkout.js';
import type { Clearing } from './clearing.js';
import { openCopy } from './copy/index.js';
import type { WorkspaceOptions } from './ground.js';
import { installAgainIn, installsProject, recordInstalls } from './installs.js';
import { isMadeFrom } from './output.js';
import { createPlanter, swapOf, type Swap, type Version } from './planter.js';
import { cannotUndo, type Session } from './session.js';

export interface Workspace extends Clearing {
  root: string;
  /** A private folder outside the tree. */
  scratch: string;
  env: Environment;
  /** How many runs so far have changed the user's files. */
  disturbances(): number;
  /** The project's own files, and new ones beside them, that runs without a mutant have written. */
  written(): string[];
  /** What the tests write while no mutant is expected is what they always write. */
  expectMutants(are?: boolean): void;
  /** Makes these the only files that differ from the user's, calls `run`, and undoes its damage. */
  runWith<T>(versions: readonly (Version | Swap)[], run: () => Promise<T>): Promise<T>;
}

/** The tests' environment in the checkout. */
export function environmentIn(scratch: string, worker = 0): Environment {
  const temporary = join(scratch, 't');
  mkdirSync(temporary, { recursive: true });
  const env = testEnvironment(scratch, temporary);
  return { ...env, BUGBAIT_WORKER: String(worker), BUGBAIT_SLOT: undefined };
}

export async function openWorkspace(
  session: Session,
  options: WorkspaceOptions,
): Promise<Workspace> {
  const { isolate, worker = 0, commands } = options;
  const { root, directory } = session.repository;
  const scratch = worker === 0 ? session.scratch : join(session.scratch, `w${worker}`);
  const env = environmentIn(scratch, worker);
  const ground = isolate
    ? await openCopy(session, { ...options, worker, scratch, env })
    : await openCheckout(session, scratch);
  const { place, guard } = ground;
  const planter = createPlanter(place, ground.freshener);
  const installing = commands.filter((command) => installsProject(command, root, directory));
  const failure = isolate
    ? (error: unknown) =>
        new UserError(`Could not write in ${place.root}. Free some disk space. ${messageOf(error)}`)
    : cannotUndo;
  let mutating = false;
  let lastRunEnded = true;
  /** The planted files that the user does not have, and the folders that were made for them. */
  let [added, made] = [[] as string[], new Set<string>()];

  function plant(swaps: Swap[]): void {
    const next = new Map(swaps.map(({ path, content }) => [path, content]));
    const lifted = added.filter((path) => !next.has(path));
    // A compiled test would outlive its source, and go on running.
    if (lifted.length > 0)
      guard.discard(
        (path) =>
          lifted.some((one) => isMadeFrom(path, one)) ||
          [...made].some((one) => path.startsWith(`${one}/`)),
      );
    added = swaps.flatMap(({ path, original }) => (original ? [] : path));
    const folders = planter.plant(swaps);
    made = new Set(added.length > 0 ? [...made, ...folders] : []);
    guard.expect(next, folders);
  }

  const workspace: Workspace = {
    root: place.root,
    scratch,
    env: ground.env ?? env,
    disturbances: guard.disturbances,
    written: guard.written,
    findLeftovers: guard.findLeftovers,
    presentOf: guard.presentOf,
    clearLeftovers: guard.clearLeftovers,
    expectMutants: (are = true) => void (mutating = are),
    async runWith(versions, run) {
      const isPlanted = versions.length > 0;
      if (isPlanted && installing.length > 0) recordInstalls(session.place, installing, directory);
      guard.tidyAfterWarm();
      plant(versions.map(swapOf));
      const [result] = await Promise.allSettled([run()]);
      lastRunEnded = result.status === 'fulfilled';
      await guard.tidy(!isPlanted ? 'nothing' : mutating ? 'mutant' : 'probes').catch((error) => {
        throw failure(error);
      });
      ground.afterRun();
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    },
  };
  session.closers.push(async (finished) => {
    const isWhole = finished && lastRunEnded;
    // If this fails the record stays, and the session's end installs from the checkout.
    await installAgainIn(workspace, session.place, session.note).catch(() => undefined);
    try {
      if (added.length > 0) plant([]);
      // A copy serves the next check too.
      if (isolate) guard.clearLeftovers();
    } catch (error) {
      session.note(messageOf(error));
    }
    await ground.close(isWhole).catch((error: unknown) => {
      throw error instanceof UserError ? error : failure(error);
    });
  });
  return workspace;
}

/** The same tree with these files always planted, under whatever else is. */
export function overlaid(workspace: Workspace, overlay: readonly Swap[]): Workspace {
  return {
    ...workspace,
    runWith(versions, run) {
      const all = new Map(overlay.map((swap) => [swap.path, swap]));
      for (const swap of versions.map(swapOf))
        all.set(swap.path, { ...(all.get(swap.path) ?? swap), content: swap.content });
      return workspace.runWith([...all.values()], run);
    },
  };
}
