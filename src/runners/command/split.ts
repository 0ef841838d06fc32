// Splits shell text into commands, but only where each can then run in a shell of its own.
import { parse, type Command as Simple, type Statement } from 'unbash';
import { ASSIGNMENT, type Word } from './words.js';

export interface Command {
  text: string;
  words: Word[];
  /** It has a pipe or a redirection, so its words are not all arguments. */
  piped: boolean;
  /** Commands that `&&` joins have the same number. */
  statement: number;
}

/** Commands that steer the shell, or that leave state which cannot be replayed. */
const NOT_ALONE = new Set(
  `eval exec exit return trap wait read alias pushd popd declare typeset readonly local let mapfile
   readarray getopts builtin command shift nvm conda micromamba`.split(/\s+/),
);
const STATEFUL = new Set('cd source . export unset set shopt umask ulimit'.split(' '));
/** What means the same to bash, cmd and PowerShell. */
const PORTABLE = /^(?:[\w ./:=*-]|&&|"[\w ./:=*-]+")*$/;

/** A flag such as `-Dfoo.bar=1`, which PowerShell splits at the dot, or else a word to pass over. */
const DOTTED_FLAG = /(-\w[\w=/*-]*\.(?:[^\s&"]|"[^"]*")*)|(?:[^\s&"]|"[^"]*")+/g;

const quoteDottedFlags = (script: string) =>
  script.replace(DOTTED_FLAG, (word, flag?: string) =>
    flag ? `'${flag.replaceAll('"', '')}'` : word,
  );

/** Whether later commands depend on having run in the same shell as this one. */
export function setsState({ words }: Command): boolean {
  return STATEFUL.has(words[0]?.value ?? '') || words.every(({ text }) => ASSIGNMENT.test(text));
}

function standsAlone(command: Command): boolean {
  const { text, words, piped } = command;
  if (NOT_ALONE.has(words[0]?.value ?? '') || /\$\{?([?!$]|_\b|PIPESTATUS)/.test(text))
    return false;
  // These set a variable in passing.
  if (/\$\{\w+:?=|\$\(\(|\$\[|\bprintf +-v\b|^time +(cd|source|\.|export) /.test(text))
    return false;
  return !setsState(command) || !(piped || /\$\(|`|\$\{?RANDOM|^set .*\+/.test(text));
}

function wordsIn({ prefix, name, args }: Simple): Word[] {
  const assignments = prefix.filter((node) => node.type === 'Assignment');
  return [...assignments, ...(name ? [name] : []), ...args].map((node) => {
    const { text } = node;
    if (node.type === 'Word') return { text, value: node.value };
    const value = node.value.type === 'Word' ? node.value.value : '';
    return { text, value: text.slice(0, text.indexOf('=') + 1) + value };
  });
}

/** A simple command, or a pipe of them. */
function toCommand(node: Statement['command'], script: string, statement: number) {
  const prefixes = node.type === 'Pipeline' ? node.prefixes : [];
  const stages = node.type === 'Pipeline' ? node.commands : [node];
  if (!stages.every((stage) => stage.type === 'Command')) return undefined;
  const redirects = stages.flatMap((stage) => stage.redirects);
  const isOdd =
    prefixes.some(({ type }) => type === 'Negation') ||
    redirects.some(({ type }) => type !== 'Redirect');
  if (isOdd) return undefined;
  const source = ({ pos, end }: { pos: number; end: number }) => script.slice(pos, end);
  // Errors are read along with the output anyway.
  const piped = stages.length > 1 || redirects.some((redirect) => source(redirect) !== '2>&1');
  const timing = prefixes.flatMap((prefix) => source(prefix).split(/\s+/));
  const words = [...timing.map((text) => ({ text, value: text })), ...stages.flatMap(wordsIn)];
  return { text: source(node), words, piped, statement };
}

/** The commands of an `&&`, `;` or newline chain; nothing if it is any other kind of script. */
export function splitChain(given: string, platform = process.platform): Command[] | undefined {
  if (platform === 'win32' && !PORTABLE.test(given.trim())) return undefined;
  const script = platform === 'win32' ? quoteDottedFlags(given) : given.replaceAll('\r\n', '\n');
  const { commands: statements, errors } = parse(script);
  const commands = statements.flatMap(({ command, background }, at) => {
    const isList = command.type === 'AndOr';
    if (background || (isList && command.operators.includes('||'))) return [undefined];
    return (isList ? command.commands : [command]).map((node) => toCommand(node, script, at));
  });
  if (errors?.length || !commands.every((command) => command !== undefined)) return undefined;
  return commands.every(standsAlone) ? commands : undefined;
}
