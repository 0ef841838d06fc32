// Tree-sitter analyses a query against its grammar before the first use, which takes up to seconds,
// and has no way to save the result. So bundling copies each compiled query out of the parser's
// memory, and a run copies it back. This relies on the layout of `TSQuery` in tree-sitter's query.c.
import { createHash } from 'node:crypto';
import type { Language, Query } from 'web-tree-sitter';
import type { Dialect } from '../model/language.js';

/** What Emscripten adds to the object that `Parser.init` is given. */
export interface Binding {
  _malloc(bytes: number): number;
  _ts_query_new(...args: number[]): number;
  getValue(address: number, type: 'i32'): number;
  setValue(address: number, value: number, type: 'i32'): void;
}

/** One allocation, as 32-bit words. A pointer is the allocation that it points to. */
export type Image = (number | Image)[];

/** An array is three words: a pointer, a length and a capacity. */
const ARRAY_WORDS = 3;
/** A query is this many arrays, then its language, then plain numbers. */
const ARRAYS = 13;
const LANGUAGE_WORD = ARRAYS * ARRAY_WORDS;
/** The only array that holds arrays: the quantifiers of each pattern's captures. */
const NESTED_ARRAY = 4;

const addressOf = (handle: Language | Query) => (handle as unknown as [number])[0];

/** The asset's name changes with the query, so an edited query never meets an old image. */
export function imageName({ grammar, query }: Dialect): string {
  const hash = createHash('sha256').update(query).digest('hex').slice(0, 12);
  return `parsers/query-${grammar}-${hash}.json`;
}

export function imageOf(binding: Binding, language: Language, query: Query): Image {
  const wordAt = (address: number) => binding.getValue(address, 'i32');
  function allocationAt(address: number): number[] {
    // The allocator keeps the size, its own word included, and three flags before each allocation.
    const length = (wordAt(address - 4) & ~7) / 4 - 1;
    return Array.from({ length }, (_, index) => wordAt(address + 4 * index));
  }
  function withArrays(words: number[], arrays: number, nested?: number): Image {
    return words.map((word, index) => {
      const array = index / ARRAY_WORDS;
      if (word === 0 || !Number.isInteger(array) || array >= arrays) return word;
      return withArrays(allocationAt(word), array === nested ? words[index + 1]! : 0);
    });
  }
  const words = allocationAt(addressOf(query));
  const patterns = words[NESTED_ARRAY * ARRAY_WORDS + 1];
  if (words[LANGUAGE_WORD] !== addressOf(language) || patterns !== query.patternCount())
    throw new Error('This tree-sitter lays a query out differently. Adapt query-image.ts to it.');
  return withArrays(words, ARRAYS, NESTED_ARRAY);
}

/** While `construct` makes a query, tree-sitter's compiler is replaced by the image's copy. */
export function fromImage(binding: Binding, image: Image, construct: () => Query): Query {
  function allocate(words: Image): number {
    const address = binding._malloc(4 * words.length);
    words.forEach((word, index) =>
      binding.setValue(address + 4 * index, Array.isArray(word) ? allocate(word) : word, 'i32'),
    );
    return address;
  }
  const compile = binding._ts_query_new;
  binding._ts_query_new = (language) => allocate(image.with(LANGUAGE_WORD, language));
  try {
    return construct();
  } finally {
    binding._ts_query_new = compile;
  }
}
