import type { Stats } from 'node:fs';
import type { Environment } from '../supervisor.js';

export interface Move {
  /** The checkout, and the environment there. */
  root: string;
  original: Environment;
  /** The copy, and the same environment with the copy's paths. */
  copyRoot: string;
  env: Environment;
}

/** A folder of installed packages, which is too large to copy whole. */
export interface Installation {
  startsAt(folder: string): boolean;
  /** What a copy makes of an entry at any depth. `repoint` turns a file's mentions of the checkout. */
  treat(path: string, stats: Stats): 'copy' | 'repoint' | 'link' | 'skip';
}

/** A larger file among an installation's programs is a binary, which is not searched for paths. */
export const LARGEST_SCRIPT = 2 ** 20;

/** What keeping files safe must know about a toolchain, even with no test command at hand. */
export interface Toolchain {
  installation?: Installation;
  /** The name of a folder that is too large to search for build output. */
  unsearched?: string;
  /** Paths that it writes as it pleases, and that are nobody's work even if git does not ignore them. */
  litter?: RegExp;
  /** Whether this is a build folder that remembers the checkout's path. */
  isBoundCache?(folder: string): boolean;
  /** Variables without which it would still use the checkout when it runs in a copy. */
  variablesForCopy?(move: Move): Environment | Promise<Environment>;
  /** Removes what it made of an earlier version of `file`, and might take for current. */
  dropCaches?(file: string): void;
}
