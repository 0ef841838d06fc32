import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/files.js';
import { splitChain } from '../command/split.js';
import { toWords, type Word } from '../command/words.js';
import { ancestors } from '../shared/project.js';

/** pytest's configuration files in its order of preference, each with its section's heading. */
const SECTIONS = {
  'pytest.toml': /^\[pytest\]/m,
  'pytest.ini': /^\[pytest\]/m,
  '.pytest.ini': /^\[pytest\]/m,
  'pyproject.toml': /^\[tool\.pytest(\.ini_options)?\]/m,
  'tox.ini': /^\[pytest\]/m,
  'setup.cfg': /^\[tool:pytest\]/m,
};

const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\])*"|'[^']*'/.source;

/** The file that shows that this folder's project uses pytest. */
export function configFile(directory: string): string | undefined {
  return (
    Object.keys(SECTIONS).find((name) => readText(join(directory, name))?.includes('pytest')) ??
    (existsSync(join(directory, 'conftest.py')) ? 'conftest.py' : undefined)
  );
}

export function splitOptions(text: string): Word[] {
  return splitChain(text.replace(/\\?\n/g, ' '), 'linux')?.[0]?.words ?? [];
}

function tomlOptions(value: string): Word[] {
  const content = (string: string) => {
    const inner = string.replace(/^("""|'''|"|')([^]*)\1$/, '$2');
    return string.startsWith('"') ? inner.replace(/\\(["\\])/g, '$1') : inner;
  };
  const tokens: string[] = value.match(new RegExp(`#.*|${STRING}|\\]`, 'g')) ?? [];
  if (!value.startsWith('[')) return splitOptions(content(tokens[0] ?? ''));
  const items = tokens.slice(0, tokens.indexOf(']')).filter((token) => !token.startsWith('#'));
  return toWords(...items.map(content));
}

/** The `addopts` of the configuration that pytest finds from this folder. */
export function configuredOptions(directory: string): Word[] {
  for (const folder of ancestors(directory)) {
    for (const [name, heading] of Object.entries(SECTIONS)) {
      const text = (readText(join(folder, name)) ?? '').replace(/^\uFEFF|\r/g, '');
      const start = text.search(heading);
      if (start < 0) continue;
      const section = text.slice(start).split(/\n(?=\[)/)[0] ?? '';
      const value = /^addopts *[=:] *([^]*)/m.exec(section)?.[1] ?? '';
      if (name.endsWith('.toml')) return tomlOptions(value);
      return splitOptions(value.replace(/\n[ \t]*[#;].*/g, '').split(/\n(?=\S)/)[0] ?? '');
    }
  }
  return [];
}
