// Programs that start another program.
import { pythonLength } from '../shared/python.js';
import { ASSIGNMENT, programName, strip, toWords, valuesOf, type Word } from './words.js';

/** `variables` only sets some; `package` finds a package's program; `coverage` measures. */
type Kind = 'variables' | 'package' | 'coverage' | 'other';

export interface Wrapping {
  kind: Kind;
  words: Word[];
}

interface Wrapper {
  /** Matches the first word, or the first two. */
  name: RegExp;
  kind: Kind;
  /** Its flags that take the next word. */
  valued?: RegExp;
}

const WRAPPERS: Wrapper[] = [
  { name: /^(env|cross-env)$/, kind: 'variables', valued: /^(-u|--unset)$/ },
  {
    name: /^(npx|(npm|pnpm|yarn) exec|(pnpm|yarn) run|pnpm|yarn)$/,
    kind: 'package',
    valued: /^(-[pwFC]|--(package|workspace|filter|dir|cwd|prefix))$/,
  },
  {
    name: /^(nyc|c8)$/,
    kind: 'coverage',
    valued:
      /^(-[rxneoic]|--(reporter|exclude|include|extension|require|lines|branches|functions|statements|reports?-dir|temp-dir(ectory)?|src|config|nycrc-path|cwd))$/,
  },
  {
    name: /^(uv|poetry|pipenv|pdm) run$/,
    kind: 'other',
    valued:
      /^(-p|--(with(-\w+)?|python|(no-)?extra|(no-|only-)?group|package|project|env-file|index(-url)?|resolution))$/,
  },
  {
    name: /^coverage run$/,
    kind: 'other',
    valued: /^--(source|include|omit|rcfile|data-file|context|concurrency)$/,
  },
  { name: /^(bundle exec|time)$/, kind: 'other' },
];

/** Interpreters wrap only a module (`python -m pytest`) or an installed package's program. */
function interpreterLength(values: string[]): number {
  const python = pythonLength(values);
  if (python) return values[python] === '-m' ? python + 1 : 0;
  if (programName(values[0]) !== 'node' || values.includes('--test')) return 0;
  let at = 1;
  const valued = /^(-r|--(require|import|(experimental-)?loader))$/;
  while (values[at]?.startsWith('-')) at += valued.test(values[at] ?? '') ? 2 : 1;
  return values[at]?.includes('node_modules/') ? at : 0;
}

function outermost(words: Word[]): Wrapping | undefined {
  const values = valuesOf(words);
  if (ASSIGNMENT.test(values[0] ?? '')) return { kind: 'variables', words: words.slice(0, 1) };
  const interpreter = interpreterLength(values);
  if (interpreter) return { kind: 'other', words: words.slice(0, interpreter) };
  const first = programName(values[0]);
  for (const { name, kind, valued } of WRAPPERS) {
    let at = name.test(`${first} ${values[1]}`) ? 2 : Number(name.test(first));
    if (!at) continue;
    while (values[at]?.startsWith('-')) at += valued?.test(values[at] ?? '') ? 2 : 1;
    if (kind === 'coverage' && /^(report|check-coverage|merge|instrument)$/.test(values[at] ?? ''))
      return undefined;
    return { kind, words: words.slice(0, at) };
  }
  return undefined;
}

/** Takes the wrappers off a command, up to the words that `isInner` accepts. */
export function unwrap(
  words: Word[],
  isInner: (words: Word[]) => boolean,
): { wrappings: Wrapping[]; inner: Word[] } {
  const wrappings: Wrapping[] = [];
  let inner = words;
  for (;;) {
    const wrapping = isInner(inner) ? undefined : outermost(inner);
    if (!wrapping || wrapping.words.length >= inner.length) return { wrappings, inner };
    wrappings.push(wrapping);
    inner = inner.slice(wrapping.words.length);
  }
}

/** nyc or c8, still there in case it loads something that the tests need, but with no threshold. */
export function withoutThreshold({ words }: Wrapping): Word[] {
  const { args } = strip(words, { threshold: /^--(100|check-coverage)?$/ });
  return [...args, ...toWords('--check-coverage=false')];
}
