import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readData, readSettings, valueAt } from '../../system/formats/index.js';
import { splitChain } from '../command/split.js';
import { toWords, type Word } from '../command/words.js';
import { ancestors } from '../shared/project.js';

/** pytest's configuration files in its order of preference, each with the keys of its section. */
const SECTIONS: [file: string, ...keys: string[]][] = [
  ['pytest.toml', 'pytest'],
  ['.pytest.toml', 'pytest'],
  ['pytest.ini', 'pytest'],
  ['.pytest.ini', 'pytest'],
  ['pyproject.toml', 'tool', 'pytest', 'ini_options'],
  ['pyproject.toml', 'tool', 'pytest'],
  ['tox.ini', 'pytest'],
  ['setup.cfg', 'tool:pytest'],
];

/** The file that shows that this folder's project uses pytest. */
export function configFile(directory: string): string | undefined {
  return (
    SECTIONS.find(([name]) => readSettings(join(directory, name)).includes('pytest'))?.[0] ??
    (existsSync(join(directory, 'conftest.py')) ? 'conftest.py' : undefined)
  );
}

export function splitOptions(text: string): Word[] {
  return splitChain(text.replace(/\\?\n/g, ' '), 'linux')?.[0]?.words ?? [];
}

/** The `addopts` of the configuration that pytest finds from this folder. */
export function configuredOptions(directory: string): Word[] {
  for (const folder of ancestors(directory)) {
    for (const [name, ...keys] of SECTIONS) {
      const section = valueAt(readData(join(folder, name)), ...keys);
      if (!section) continue;
      const options = valueAt(section, 'addopts') ?? '';
      return Array.isArray(options)
        ? toWords(...options.map(String))
        : splitOptions(String(options));
    }
  }
  return [];
}
