// A shell script that is only a list of commands, and stops at the first that fails.
import { resolve } from 'node:path';
import { readText, statOf } from '../../system/files.js';
import { splitChain } from './split.js';
import { programName, valuesOf, type Word } from './words.js';

const LARGEST = 2 ** 16;
const SHEBANG = /^#! ?\S*\/(?:env +)?(sh|bash|dash)(?: +(-[eux]+))? *\n/;
/** A script with any expansion stays whole: a value that one step lost could widen another's `rm`. */
const EXPANDS = /[$`\r]/;
/** Steps run in bash, which reads these in another way than sh may. */
const BASH_DIFFERS = /\{|&>|\becho .*(\\|-e)/;
const STOPS = /^set( -[a-z]+)* -([a-z]*e|[a-z]*o errexit)/;

/** The script that these words run, if running its commands one by one does the same. */
export function shellFile(
  words: Word[],
  directory: string,
): { file: string; text: string } | undefined {
  const values = valuesOf(words);
  const [first = ''] = values;
  const shell = /^(sh|bash|dash)$/.exec(programName(first))?.[0];
  const flags = shell ? values.slice(1, -1) : [];
  const isPlain = shell
    ? values.length > 1 && flags.every((flag) => /^-[eux]+$/.test(flag))
    : values.length === 1 && first.includes('/');
  const name = values.at(-1) ?? '';
  if (process.platform === 'win32' || !isPlain || !/^[\w ./-]{1,200}$/.test(name)) return undefined;

  const file = resolve(directory, name);
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > LARGEST || !(shell || stats.mode & 0o100)) return undefined;
  const text = readText(file) ?? '';
  const [, interpreter, ...own] = shell ? ['', shell, ...flags] : (SHEBANG.exec(text) ?? []);
  const commands = interpreter && !EXPANDS.test(text) ? splitChain(text) : undefined;
  if (!commands || commands.some(({ words }) => /^(source|\.)$/.test(words[0]?.value ?? '')))
    return undefined;

  const options = own.filter(Boolean).map((flag) => `set ${flag}`);
  const opening = commands.findIndex((command) => !command.text.startsWith('set '));
  const settings = [...options, ...commands.slice(0, opening).map((command) => command.text)];
  if (!settings.some((line) => STOPS.test(line))) return undefined;
  const pipesFail = settings.some((line) => line.includes('pipefail'));
  const last = commands.at(-1)?.statement;
  const isFaithful = commands.every(
    ({ text: line, piped, statement }, at) =>
      // `set -e` passes over a failure before `&&`, and over one before a pipe.
      (statement === last || commands[at + 1]?.statement !== statement) &&
      (pipesFail || !piped || !line.includes('|')) &&
      (interpreter === 'bash' || !BASH_DIFFERS.test(line)),
  );
  return isFaithful ? { file, text: [...options, text].join('\n') } : undefined;
}
