import { dirname } from 'node:path';
import { listFolder } from '../../system/files.js';
import type { Toolchain } from './toolchain.js';

const BUILD_FILES = new Map([
  ['target', /^pom\.xml$/],
  ['build', /^(build|settings)\.gradle(\.kts)?$/],
]);

export const jvm: Toolchain = {
  zoneOf({ folder, name, above }) {
    if (above) return undefined;
    if (name === '.gradle' || name === '.kotlin') return 'cache';
    const buildFile = BUILD_FILES.get(name);
    const isBuild = buildFile && listFolder(dirname(folder)).some((one) => buildFile.test(one));
    return isBuild ? 'build' : undefined;
  },
  installs: /\bmvnw?\b.* install\b|\bpublishToMavenLocal\b/,
};
