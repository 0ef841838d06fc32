import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { testEnvironment } from './environment.js';
import { createPlanter, type Version } from './planter.js';
import type { Session } from './session.js';
import type { Environment } from './supervisor.js';

/** The tree that tests run in. */
export interface Workspace {
  root: string;
  /** A private folder outside the tree. */
  scratch: string;
  env: Environment;
  /** Makes these the only files that differ from the user's, and calls `run`, perhaps twice. */
  runWith<T>(versions: readonly Version[], run: () => Promise<T>): Promise<T>;
}

export interface WorkspaceOptions {
  isolate: boolean;
  note(sentence: string): void;
}

export async function openWorkspace(
  { place, scratch }: Session,
  _options: WorkspaceOptions,
): Promise<Workspace> {
  const planter = createPlanter(place);
  const temporary = join(scratch, 't');
  mkdirSync(temporary);
  return {
    root: place.root,
    scratch,
    env: testEnvironment(scratch, temporary),
    runWith(versions, run) {
      planter.plant(versions);
      return run();
    },
  };
}
