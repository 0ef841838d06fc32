// The user's own call, with the plugin beside this file loaded through the environment.
import { delimiter, relative, resolve } from 'node:path';
import { fileOf, type FastPath } from '../../model/fast-path.js';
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

const FAILURE =
  /^(?:FAILED|ERROR|SUBFAILED[[(].{0,300}?[\])]) ([^\s:[(][^\n:]{0,300}?(?:::[^\s[]{1,500}(?:\[.{0,2000}?\](?:@\S+)?)?)?)(?: - |$)/m;

/** The summary gives paths from `directory`, and a test's name has them from pytest's root folder. */
export function failedIn(output: string, directory: string): string | undefined {
  const summary = output.lastIndexOf(' short test summary info ');
  const test = summary < 0 ? undefined : FAILURE.exec(output.slice(summary))?.[1];
  const root = /^rootdir: (.+?)(, configfile: .*)?$/m.exec(output)?.[1];
  if (!test || !root) return test;
  const file = relative(root, resolve(directory, fileOf(test))).replaceAll('\\', '/');
  // A worker's copy of the project has another root.
  return file.startsWith('..') ? test : file + test.slice(fileOf(test).length);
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
    takesPaths: true,
    replaying: (file) => [{ command, cwd, env: { ...env, BUGBAIT_REPLAY: file } }],
    failedIn: (output) => failedIn(output, invocation.directory),
  };
}
