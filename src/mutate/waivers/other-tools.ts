// What a project has already waived for another mutation tool.
import type { Node } from '../../model/language.js';
import { reasonIn } from './own.js';
import { markedBy, following, lineOnly, linesOf, lineWithBlock } from './scope.js';
import { standsAlone, type Extent, type Marked, type Waiver } from './scope.js';

/** Our operators for the mutators of StrykerJS and Stryker.NET. */
const STRYKER_MUTATORS: Record<string, string[]> = {
  arithmetic: ['arithmetic'],
  assignment: ['arithmetic'],
  block: ['body', 'deletion', 'return'],
  boolean: ['constant', 'logic'],
  conditional: ['branch', 'logic'],
  equality: ['comparison'],
  linq: ['guard', 'swap'],
  logical: ['logic'],
  method: ['guard', 'swap'],
  nullcoalescing: ['logic'],
  optionalchaining: ['logic'],
  regex: ['regex'],
  statement: ['deletion', 'return'],
  string: ['string'],
};

const STRYKER = /\bStryker (disable|restore)(?: (next-line|once))? ([a-z, ]+)(?::(.*))?/i;

function strykerOperators(list: string): string[] | undefined {
  const names = list.toLowerCase().split(/[\s,]+/);
  if (names.includes('all')) return undefined;
  return names.flatMap((name) => {
    const mutator = name.replace(/(operator|literal|expression|(?<=.)statement)$/, '');
    return Object.hasOwn(STRYKER_MUTATORS, mutator) ? STRYKER_MUTATORS[mutator]! : [];
  });
}

/** Stryker.NET's waivers end with the block that holds them. */
function endOfScope(file: Marked, comment: Node): number {
  const isCsharp = file.root.type === 'compilation_unit';
  return isCsharp && comment.parent ? linesOf(file, comment.parent).last : file.lines.count;
}

function stryker(file: Marked): Waiver[] {
  const waivers: Waiver[] = [];
  let open: Waiver[] = [];
  for (const comment of file.comments) {
    const [, verb, extent, list = '', rest = ''] = STRYKER.exec(comment.text) ?? [];
    if (!verb) continue;
    const { first: at, last } = linesOf(file, comment);
    const operators = strykerOperators(list);
    if (verb.toLowerCase() === 'restore') {
      const ends = (one: Waiver) =>
        !operators || (one.operators?.some((name) => operators.includes(name)) ?? true);
      for (const one of open.filter(ends)) one.last = Math.min(one.last, at);
      open = open.filter((one) => !ends(one));
      continue;
    }
    const near = extent === 'once' ? following(file, comment) : extent && lineOnly(last + 1);
    const stretch = near || { first: at, last: endOfScope(file, comment) };
    const waiver = { ...stretch, at, operators, reason: reasonIn(rest) || 'Stryker disable' };
    waivers.push(waiver);
    if (!near) open.push(waiver);
  }
  return waivers;
}

const ownLine: Extent = (file, comment) => linesOf(file, comment);

/** By the words that each tool looks for. The first that matches counts. */
const COMMENTS: [RegExp, Extent][] = [
  [/pragma: no mutate:? (start|end)\b/, () => undefined],
  [
    /pragma: no mutate:? (block|class|function)\b/,
    (file, comment) => (standsAlone(file, comment) ? following : lineWithBlock)(file, comment),
  ],
  [/pragma:.*\bno mutate\b/, ownLine],
  [/@infection-ignore-all\b|\bmutant:disable\b|\bmutator-disable-func\b/, following],
  [/\bmutator-disable-next-line\b/, (file, comment) => lineOnly(linesOf(file, comment).last + 1)],
  [/\bmull-ignore\b/, ownLine],
];

const BLOCKS: [name: string, opens: RegExp, closes: RegExp][] = [
  ['pragma: no mutate', /pragma: no mutate:? start\b/, /pragma: no mutate:? end\b/],
  ['mull-off', /\bmull-off\b/, /\bmull-on\b/],
];

const ATTRIBUTES: [name: string, pattern: RegExp][] = [
  ['mutants::skip', /\bmutants::skip\b/g],
  ['DoNotMutate', /@(\w+\.)*DoNotMutate\b/g],
];

export function otherToolsWaivers(file: Marked): Waiver[] {
  return [...stryker(file), ...markedBy(file, COMMENTS, BLOCKS, ATTRIBUTES)];
}
