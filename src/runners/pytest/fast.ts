// The user's own call, with the plugin beside this file loaded through the environment.
import { delimiter } from 'node:path';
import type { FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { quoteWord } from '../../system/shell.js';
import { textOf } from '../command/words.js';
import type { Invocation } from '../runner.js';
import { encodeSelection } from '../shared/selection.js';

const WINDOWS = process.platform === 'win32';

/** Shell text, since only the shell knows the value that the prelude leaves. */
function append(name: string, separator: string, value: string): string {
  if (!WINDOWS) return `export ${name}="\${${name}:+$${name}${separator}}"${quoteWord(value)}`;
  return `$env:${name} = (@($env:${name}, '${value.replaceAll("'", "''")}') | Where-Object { $_ }) -join '${separator}'`;
}

export function withPlugin(
  { prelude, wrapper, program, args }: Invocation,
  plugin: string,
): string {
  const additions = [
    ['PYTHONPATH', delimiter, assetPath('runners/pytest/plugin')],
    ['PYTEST_PLUGINS', ',', plugin],
  ] as const;
  // `PYTHONPATH=src pytest` would replace what was exported.
  const words = wrapper.map((word) => {
    const [, separator, value] =
      additions.find(([name]) => word.value.startsWith(`${name}=`)) ?? [];
    return value ? { ...word, text: word.text + separator + quoteWord(value) } : word;
  });
  const exports = additions.map(([name, separator, value]) => append(name, separator, value));
  return [...prelude, ...exports, textOf([...words, ...program, ...args])].join('\n');
}

export function fastPath(invocation: Invocation, { cwd, env }: Launch): FastPath {
  const command = withPlugin(invocation, '_bugbait_pytest');
  const launch = (order?: string): Launch => ({
    command,
    cwd,
    env: { ...env, BUGBAIT_SELECTION: order },
  });
  // Told of no files, it collects them all.
  const resident = (tests: string[]) =>
    launch(encodeSelection({ tests, whole: true }) ?? encodeSelection({ tests: [], whole: true }));
  const once: FastPath['once'] = (selection) => {
    const order = encodeSelection(selection);
    return order ? [launch(order)] : [];
  };
  return {
    ...(!WINDOWS && { resident, reloads: true, cleans: 'always' }),
    once,
    narrowed: once,
  };
}
