// Joins a component's pieces into one program, so that JavaScript's grammar, query and rules serve:
//
//   <p v-if="n > 1" @click="pick(n)">{{ n - 1 }}</p>
//         if(n > 1){     _:{pick(n)}  [ n - 1 ];;}
//
// What joins two pieces has to fit between them. That may be just the `}{` of `{a}{b}`.
import type { Span } from '../../model/edit.js';
import type { Embedding } from '../../model/embedding.js';
import type { Component, Piece } from './component.js';

/** A value stands in a list, where it is no statement and its result counts as used. */
const BRACKETS: Record<Piece['kind'], [before: string, after: string]> = {
  script: ['', ';'],
  value: ['[', '];'],
  call: ['[...', '];'],
  handler: ['_:{', '}'],
  declaration: ['', ';'],
  test: ['if(', ');'],
  if: ['if(', '){'],
  'else if': ['else if(', '){'],
  loop: ['for(', '){'],
  'loop list': ['for(;;', '){'],
  list: ['var _=', ','],
  names: ['', ';'],
};

/** The empty statement stands for the block's markup, so that no rule takes the block for idle. */
const END = ';}';

/** Between the parts of a chain of branches, where there is no room to spare. */
const endBranch = (glue: string) => `${glue.replace(/;$/, '')}}`;

/** How Svelte 4 names the prop `class`. The grammar takes no keyword there. */
const EXPORTED_CLASS = /\bclass\b(?<=\bexport \{[\w\s,$]{1,500}\sas class)/g;

const wordsOf = (glue: string) => glue.match(/\w+ ?|\.\.\.|./g) ?? [];

export function embed(text: string, component: Component): Embedding {
  const { parts, comments, attributes, unread } = component;
  const program = text.replace(/[^\r\n]/g, ' ').split('');
  const isTaken = program.map((character) => character !== ' ');
  function put(offset: number, words: string): void {
    for (let index = 0; index < words.length; index += 1) {
      program[offset + index] = words[index]!;
      isTaken[offset + index] = true;
    }
  }
  for (const { start, end } of comments)
    put(start + 2, `/*${text.slice(start + 4, end - 3).replaceAll('*/', '* ')}*/`);

  /** Writes `closing` early in the gap and `opening` late, if both fit. */
  function join(gap: Span, closing: string, opening: string): boolean {
    const isFree = (at: number, word: string) =>
      !isTaken.slice(at, at + word.length).includes(true);
    const places: [offset: number, word: string][] = [];
    let { start, end } = gap;
    for (const word of wordsOf(closing)) {
      while (!isFree(start, word) && start < end) start += 1;
      places.push([start, word]);
      start += word.length;
    }
    for (const word of wordsOf(opening).reverse()) {
      while (!isFree(end - word.length, word) && start < end) end -= 1;
      places.push([(end -= word.length), word]);
    }
    if (start <= end) for (const place of places) put(...place);
    return start <= end;
  }

  const pieces: Embedding['pieces'] = [];
  /** What is owed to the last piece, and to the blocks that have ended since. */
  let owed = '';
  let last: Piece | undefined;
  for (const part of parts) {
    if (!('start' in part)) {
      owed = part.kind === 'end' ? owed + END : `${endBranch(owed)}else{`;
      continue;
    }
    const gap = { start: last?.end ?? 0, end: part.start };
    const [before, after] = BRACKETS[part.kind];
    const closing = part.kind === 'else if' ? endBranch(owed) : owed;
    if (join(gap, closing, before)) owed = after;
    // With too little room, a value shares the last one's list, or goes without brackets.
    else if (part.kind === 'value' && /^(\]|,_);$/.test(owed)) join(gap, ',', '');
    else if (part.kind === 'value' && join(gap, closing, '')) owed = ',_;';
    else {
      // If this fails too, the parser tells which lines cannot be read.
      join(gap, closing.replace(/^,_/, ''), before);
      owed = after;
    }
    put(part.start, text.slice(part.start, part.end).replace(EXPORTED_CLASS, 'Class'));
    pieces.push({ start: part.start, end: part.end, inMarkup: part.kind !== 'script' });
    last = part;
  }
  const rest = { start: last?.end ?? 0, end: text.length };
  if (!join(rest, owed, '')) join(rest, owed.replace(/^,_|;/g, ''), '');
  return { program: program.join(''), pieces, attributes, unread };
}
