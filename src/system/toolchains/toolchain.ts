import type { Environment } from '../supervisor.js';

export interface Move {
  /** The checkout, and the environment there. */
  root: string;
  original: Environment;
  /** The copy, and the same environment with the copy's paths. */
  copyRoot: string;
  env: Environment;
}

/** What keeping files safe must know about a toolchain, even with no test command at hand. */
export interface Toolchain {
  /** Variables without which it would still use the checkout when it runs in a copy. */
  variablesForCopy?(move: Move): Environment | Promise<Environment>;
  /** Removes what it made of an earlier version of `file`, and might take for current. */
  dropCaches?(file: string): void;
}
