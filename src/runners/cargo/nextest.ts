import { toWords, type Word } from '../command/words.js';

const FILTERSET = /^(?:-E=?|--filter(?:set|-expr)(?:=|$))([^]*)/;

/** The arguments for only these tests of one binary, among those that they pick already. */
export function narrowed(args: Word[], file: string, names: string[] | undefined): Word[] {
  const binary = `binary(/^${file.replace(/[-_]/g, '[-_]')}$/)`;
  const ours = names ? `${binary} & (${names.map((name) => `test(=${name})`).join('|')})` : binary;
  // Several filtersets add up, so each of the user's is narrowed. Their text may hold a variable.
  const narrow = (theirs: Word): Word => ({
    text: `'('${theirs.text}${toWords(`) & ${ours}`)[0]?.text}`,
    value: `(${theirs.value}) & ${ours}`,
  });
  const words: Word[] = [];
  let hasOwn = false;
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!;
    const attached = FILTERSET.exec(word.value)?.[1];
    if (attached === undefined) words.push(word);
    else {
      const inline = FILTERSET.exec(word.text)?.[1] ?? toWords(attached)[0]!.text;
      const theirs = attached ? { text: inline, value: attached } : args[++at];
      if (theirs) words.push(...toWords('-E'), narrow(theirs));
      hasOwn = true;
    }
  }
  return hasOwn ? words : [...toWords('-E', ours), ...words];
}
