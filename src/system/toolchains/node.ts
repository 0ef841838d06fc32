import { basename, dirname } from 'node:path';
import { LARGEST_SCRIPT, type Toolchain } from './toolchain.js';

const TOOL_CACHE = /^\.(cache|vite|vite-temp|vitest|tmp)$/;

export const node: Toolchain = {
  installation: {
    startsAt: (folder) => basename(folder) === 'node_modules',
    treat(path, stats) {
      const name = basename(path);
      const isScript = basename(dirname(path)) === '.bin' && stats.size < LARGEST_SCRIPT;
      if (stats.isFile()) return isScript ? 'repoint' : 'copy';
      if (TOOL_CACHE.test(name)) return 'skip';
      return stats.isDirectory() && !/^(@|\.bin$)/.test(name) ? 'link' : 'copy';
    },
  },
  unsearched: 'node_modules',
  litter: /(^|\/)node_modules\/\.[^/]+\//,
};
