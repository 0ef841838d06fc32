import { quoteWord } from '../../system/shell.js';

export interface Word {
  /** As written, for the shell. */
  text: string;
  /** Without its quotes. Variables and globs are not expanded. */
  value: string;
}

export const ASSIGNMENT = /^[A-Za-z_]\w*=/;

export const toWords = (...values: string[]): Word[] =>
  values.map((value) => ({ text: quoteWord(value), value }));

export const valuesOf = (words: Word[]): string[] => words.map(({ value }) => value);

export const textOf = (words: Word[]): string => words.map(({ text }) => text).join(' ');

export const hasWord = (words: Word[], pattern: RegExp): boolean =>
  words.some(({ value }) => pattern.test(value));

/** `jest` for `node_modules/.bin/jest.cmd` and for `jest@29`. */
export function programName(word = ''): string {
  const name = word.split(/[\\/]/).at(-1) ?? '';
  return name.replace(/(?<=.)@.*|\.(exe|cmd|[cm]?js)$/, '');
}

/** Flags that spoil verdicts, by what they turn on. */
export type Unwanted = Record<string, RegExp>;

/** The arguments without the unwanted flags. Those that match `valued` take the next word along. */
export function strip(
  words: Word[],
  unwanted: Unwanted,
  valued?: RegExp,
): { args: Word[]; turnedOff: string[] } {
  const args: Word[] = [];
  const turnedOff: string[] = [];
  let skip = false;
  for (const [index, word] of words.entries()) {
    const flag = word.value.split('=')[0] ?? '';
    const feature = Object.keys(unwanted).find((name) => unwanted[name]?.test(flag));
    if (!feature && !skip) args.push(word);
    if (feature && !word.value.endsWith('=false')) turnedOff.push(feature);
    const hasValue = valued?.test(flag) || /^(true|false)$/.test(words[index + 1]?.value ?? '');
    skip = Boolean(feature) && flag === word.value && hasValue;
  }
  return { args, turnedOff };
}
