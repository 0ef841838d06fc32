import type { Environment } from '../../system/supervisor.js';

/**
 * - `packages`: installed, and can be installed again.
 * - `cache`: a tool checks it against the sources. It may remember the checkout's path.
 * - `build`: the same, but may keep what was made from a source that has gone.
 * - `output`: ignored by git, under a name that builds use.
 * - `foreign`: another worktree's.
 */
export type Zone = 'packages' | 'cache' | 'build' | 'output' | 'foreign';

/** A folder that holds no tracked file. */
export interface Candidate {
  folder: string;
  name: string;
  /** Of its entries. */
  names: readonly string[];
  /** The zone that it lies in. */
  above?: Zone;
}

export interface Move {
  /** The checkout, and the environment there. */
  root: string;
  original: Environment;
  /** The copy, and the same environment with the copy's paths. */
  copyRoot: string;
  env: Environment;
  /** The words of the test command, and of the scripts that it starts. */
  words: readonly string[];
}

/** Shows, by a run with these variables, which files a runtime loads. */
export interface Tracer {
  files: RegExp;
  variables(folder: string): Environment;
  hasLoaded(folder: string, file: string): boolean;
}

/** What keeping files safe must know about a toolchain, even with no test command at hand. */
export interface Toolchain {
  zoneOf?(candidate: Candidate): Zone | undefined;
  /** The files among installed packages that may hold the checkout's path. */
  namesCheckout?: RegExp;
  /** Variables without which it would still use the checkout when it runs in a copy. */
  variablesForCopy?(move: Move): Environment | Promise<Environment>;
  /** Leads back to the checkout what the tests installed elsewhere with a path into the copy. */
  leaveCopy?(move: Move): Promise<void>;
  /** Commands that install the project outside its folder. */
  installs?: RegExp;
  /** Those among them that install a link to the folder that they run in. */
  links?: RegExp;
  tracer?: Tracer;
  /** Removes what it made of an earlier version of `file`, and might take for current. */
  dropCaches?(file: string): void;
}
