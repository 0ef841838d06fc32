import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFolder } from '../../system/files.js';
import type { Toolchain } from './toolchain.js';

const AMONG_PACKAGES = /[\\/]node_modules[\\/]\.(cache|vite|vite-temp|vitest|tmp)$/;
const LINKS = /\b(npm|pnpm) (link\b|(i|install|add)\b.*\s(-g|--global)\b)/;

export const node: Toolchain = {
  zoneOf({ folder, name }) {
    if (name === 'node_modules') return 'packages';
    const isCache = AMONG_PACKAGES.test(folder) || /^\.(turbo|nx|parcel-cache)$/.test(name);
    return isCache ? 'cache' : undefined;
  },
  namesCheckout:
    /\/\.bin\/[^/]+$|node_modules\/\.(modules\.yaml|pnpm-workspace-state[\w-]*\.json)$/,
  installs: LINKS,
  links: LINKS,
  tracer: {
    files: /\.[cm]?[jt]sx?$/,
    variables: (folder) => ({ NODE_V8_COVERAGE: folder }),
    hasLoaded: (folder, file) =>
      listFolder(folder).some((name) =>
        readFileSync(join(folder, name)).includes(`"${pathToFileURL(file).href}"`),
      ),
  },
};
