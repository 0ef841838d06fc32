import type { Toolchain } from './toolchain.js';

export const cmake: Toolchain = {
  zoneOf: ({ names, above }) =>
    above !== 'packages' && names.includes('CMakeCache.txt') ? 'cache' : undefined,
  installs: /\bcmake --install\b|\b(make|ninja)\b.* install\b/,
};
