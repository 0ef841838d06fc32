import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Toolchain } from './toolchain.js';

export const cargo: Toolchain = {
  installs: /\bcargo install\b.*--path/,
  // Cargo would take a mutant's build in a shared folder for the checkout's own.
  variablesForCopy({ root, original, copyRoot }) {
    const shared = original.CARGO_TARGET_DIR ?? original.CARGO_BUILD_TARGET_DIR;
    const isUsed = shared || existsSync(join(root, 'Cargo.toml'));
    return isUsed ? { CARGO_TARGET_DIR: join(copyRoot, 'target') } : {};
  },
};
