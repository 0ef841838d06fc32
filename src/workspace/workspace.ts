/** The tree that tests run in: a copy, or the guarded checkout. Nothing else writes to either. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import { encodeSource } from '../model/source.js';
import { testEnvironment } from '../system/environment.js';
import type { Environment } from '../system/supervisor.js';
import { openCheckout } from './checkout.js';
import { openCopy } from './copy/index.js';
import type { WorkspaceOptions } from './ground.js';
import { installAgainIn, installsProject, recordInstalls } from './installs.js';
import { createPlanter, type Version } from './planter.js';
import { cannotUndo, type Session } from './session.js';

export interface Workspace {
  root: string;
  /** A private folder outside the tree. */
  scratch: string;
  env: Environment;
  /** How many runs so far have changed the user's files. */
  disturbances(): number;
  /** The project's own files, and new ones beside them, that runs without a mutant have written. */
  written(): string[];
  /** Until now the tests ran without mutants, so what they wrote is what they always write. */
  expectMutants(): void;
  /** Makes these the only files that differ from the user's, calls `run`, and undoes its damage. */
  runWith<T>(versions: readonly Version[], run: () => Promise<T>): Promise<T>;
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

  const workspace: Workspace = {
    root: place.root,
    scratch,
    env: ground.env ?? env,
    disturbances: guard.disturbances,
    written: guard.written,
    expectMutants: () => void (mutating = true),
    async runWith(versions, run) {
      const isPlanted = versions.length > 0;
      if (isPlanted && installing.length > 0) recordInstalls(session.place, installing, directory);
      guard.tidyAfterWarm();
      planter.plant(versions);
      guard.expect(
        new Map(versions.map(({ source, text }) => [source.path, encodeSource(source, text)])),
      );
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
    await ground.close(isWhole).catch((error: unknown) => {
      throw error instanceof UserError ? error : failure(error);
    });
  });
  return workspace;
}
