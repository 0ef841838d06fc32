import { toWords, type Word } from '../command/words.js';

/** Puts flags before the packages, but after `-C`, which must stay first. */
export function withFlags(args: Word[], ...flags: string[]): Word[] {
  const first = args[0]?.value ?? '';
  return args.toSpliced(
    first === '-C' ? 2 : Number(first.startsWith('-C=')),
    0,
    ...toWords(...flags),
  );
}
