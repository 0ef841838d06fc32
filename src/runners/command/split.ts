// Splits shell text into commands, but only where each can then run in a shell of its own.
import { ASSIGNMENT, type Word } from './words.js';

export interface Command {
  text: string;
  words: Word[];
  /** It has a pipe or a redirection, so its words are not all arguments. */
  piped: boolean;
}

const SUBSTITUTION = /\$\([^()#\n]*\)|\$\{[^{}'"]*\}|`[^`]*`/.source;
const DOUBLE_QUOTED = `"(?:\\\\[^]|${SUBSTITUTION}|\\$(?![({])|[^"\\\\$\`])*"`;
const WORD = `(?:'[^']*'|${DOUBLE_QUOTED}|\\\\[^]|${SUBSTITUTION}|\\$(?![({'])|[^\\s'"\\\\$\`;&|<>()])+`;
const TOKEN = new RegExp(
  [
    /(?<blank>[ \t\r]+|\\\n|#[^\n]*|2>&1(?![^\s;&|]))/.source,
    /(?<end>&&|;(?!;)|\n)/.source,
    /(?<pipe>\|(?![|&])|&>>?|>&|>>?|<(?![<&]))/.source,
    WORD,
  ].join('|'),
  'gy',
);

/** Words that start control flow, or that leave state which cannot be replayed. */
const NOT_ALONE = new Set(
  `if for while until case select function coproc { [[ ! eval exec exit return trap wait read alias
   pushd popd declare typeset readonly local let mapfile shift nvm conda micromamba`.split(/\s+/),
);
const STATEFUL = new Set('cd source . export unset set shopt umask ulimit'.split(' '));
/** What means the same to bash, cmd and PowerShell. */
const PORTABLE = /^(?:[\w ./:=*-]|&&|"[\w ./:=*-]+")*$/;

/** A flag such as `-Dfoo.bar=1`, which PowerShell splits at the dot, or else a word to pass over. */
const DOTTED_FLAG = /(-\w[\w=/*-]*\.(?:[^\s&"]|"[^"]*")*)|(?:[^\s&"]|"[^"]*")+/g;

const quoteDottedFlags = (script: string) =>
  script.replace(DOTTED_FLAG, (word, flag?: string) => (flag ? `'${unquote(flag)}'` : word));

function unquote(text: string): string {
  return text.replace(
    /'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])/g,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? (escaped === '\n' ? '' : (escaped ?? '')),
  );
}

/** Whether later commands depend on having run in the same shell as this one. */
export function setsState({ words }: Command): boolean {
  return STATEFUL.has(words[0]?.value ?? '') || words.every(({ text }) => ASSIGNMENT.test(text));
}

function standsAlone(command: Command): boolean {
  const { text, words, piped } = command;
  if (NOT_ALONE.has(words[0]?.value ?? '') || /\$\{?([?!$]|_\b|PIPESTATUS)/.test(text))
    return false;
  return !setsState(command) || !(piped || /\$\(|`|\$\{?RANDOM|^set .*\+/.test(text));
}

/** The commands of an `&&`, `;` or newline chain; nothing if it is any other kind of script. */
export function splitChain(given: string, platform = process.platform): Command[] | undefined {
  if (platform === 'win32' && !PORTABLE.test(given.trim())) return undefined;
  const script = platform === 'win32' ? quoteDottedFlags(given) : given;
  const commands: Command[] = [];
  let current: Command | undefined;
  let start = 0;
  let read = 0;
  let continues = false;
  for (const { 0: text, index, groups = {} } of script.matchAll(TOKEN)) {
    read = index + text.length;
    // After another redirection it decides where the errors go.
    if (text === '2>&1' && current?.piped) current.text = script.slice(start, read);
    if (groups.blank || (continues && text === '\n')) continue;
    continues = text === '|' || text === '&&';
    if (groups.end) {
      current = undefined;
      continue;
    }
    if (!current) {
      commands.push((current = { text, words: [], piped: false }));
      start = index;
    }
    current.text = script.slice(start, read);
    if (groups.pipe) current.piped = true;
    else current.words.push({ text, value: unquote(text) });
  }
  return read === script.length && !continues && commands.every(standsAlone) ? commands : undefined;
}
