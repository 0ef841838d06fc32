import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Toolchain } from './toolchain.js';

export const cmake: Toolchain = {
  isBoundCache: (folder) => existsSync(join(folder, 'CMakeCache.txt')),
};
