import { dirname } from 'node:path';
import { listFolder } from '../../system/files.js';
import type { Toolchain } from './toolchain.js';

export const dotnet: Toolchain = {
  // A copy takes these along: obj holds what `dotnet restore` wrote, which a command may count on.
  zoneOf: ({ folder, name, above }) =>
    !above && /^(bin|obj)$/.test(name) && listFolder(dirname(folder)).some(isProject)
      ? 'output'
      : undefined,
  installs: /\bdotnet tool (install|update)\b.*--add-source/,
};

const isProject = (name: string) => /\.(cs|fs|vb)proj$/.test(name);
