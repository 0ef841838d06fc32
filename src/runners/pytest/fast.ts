// The user's own call, with the plugin beside this file loaded through the environment.
import { delimiter } from 'node:path';
import { fileOf, type FastPath, type Selection } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { quoteWord } from '../../system/shell.js';
import { textOf } from '../command/words.js';
import type { Invocation } from '../runner.js';

const WINDOWS = process.platform === 'win32';
/** The systems' limits on one variable, with some room. */
const MOST_BYTES = WINDOWS ? 30_000 : 120_000;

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

function encode({ tests, whole }: Omit<Selection, 'fresh'>): string | undefined {
  const text = JSON.stringify({ tests: whole ? [...new Set(tests.map(fileOf))] : tests, whole });
  return Buffer.byteLength(text) <= MOST_BYTES ? text : undefined;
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
    launch(encode({ tests, whole: true }) ?? encode({ tests: [], whole: true }));
  return {
    ...(!WINDOWS && { resident, reloads: true }),
    once(selection) {
      const order = encode(selection);
      return order ? [launch(order)] : [];
    },
  };
}
