import type { Edit } from '../model/edit.js';
import type { Pattern } from '../model/language.js';
import type { Operator } from './operator.js';
import { membersOf, tokenize, type Token } from './regex-tokens.js';

export const MOST_PER_PATTERN = 3;
/** Anything larger is a table of data. */
const LARGEST_SET = 100;
const LONGEST_PATTERN = 10_000;

const change = ({ start, text: old }: Token, text: string): Edit => ({
  start,
  end: start + old.length,
  text,
});

/** Whether only the brackets of groups lie between a token and that end of its alternative. */
function isAtEdge(tokens: Token[], index: number, step: 1 | -1): boolean {
  let next = index + step;
  while (step === 1 ? tokens[next]?.text === ')' : tokens[next]?.kind === 'open') next += step;
  return tokens[next] === undefined || tokens[next]!.text === '|';
}

function anchors(tokens: Token[], { anchored }: Pattern): Edit[] {
  const isAnything = (at: number) => tokens[at]?.text === '.' && /^[*+]$/.test(textAt(at + 1));
  const textAt = (at: number) => tokens[at]?.text ?? '';
  const telling = tokens.filter(({ kind, text }, index) => {
    if (kind !== 'anchor' || tokens.length === 1) return false;
    if (tokens[index + 1]?.kind === 'quantifier') return false;
    if (text.endsWith('b')) return true;
    if (/[\^A]$/.test(text)) {
      const first = tokens[index + 1]?.kind === 'open' ? index + 2 : index + 1;
      return !(anchored && isAtEdge(tokens, index, -1)) && !isAnything(first);
    }
    const last = textAt(index - 1) === ')' ? index - 3 : index - 2;
    return anchored !== 'both' && !isAnything(last);
  });
  // Trailing rubbish is what validation most often lets through.
  const rank = ({ text }: Token) => (/[$zZ]$/.test(text) ? 0 : text.endsWith('b') ? 2 : 1);
  return telling.sort((a, b) => rank(a) - rank(b)).map((token) => change(token, ''));
}

/** A quantifier that no longer allows one of the counts that it did. */
function narrowed(quantifier: string): string {
  const [, least, comma, most, mode] = /^\{(\d+)(,?)(\d*)\}(.?)$/.exec(quantifier) ?? [];
  if (!least) return quantifier.startsWith('*') ? `+${quantifier.slice(1)}` : '';
  if (Number(most) > Number(least)) return `{${least},${Number(most) - 1}}${mode}`;
  return `{${Number(least) + 1}${most ? '' : comma}}${mode}`;
}

const SPACE = /^( |\\+[sr]|\[( |\\+[st])+\])$/;
const ANYTHING = /^(\.|\[\^.*\]|\[\\+s\\+S\])$/;
/** Control characters other than a tab or a line feed. */
const RARE = /^\\+([rfv0]|x[01]\w|u(00[01]\w|feff|202[89]|00a0))$/i;

/** Only odd spacing, or nothing at all between two delimiters, would show the narrowing. */
function isSlack(atom: Token, { text }: Token): boolean {
  if (text.startsWith('{')) return false;
  return SPACE.test(atom.text) || (text.startsWith('*') && ANYTHING.test(atom.text));
}

function quantifiers(tokens: Token[], { anchored, onlyTested }: Pattern): Edit[] {
  const edits = tokens.flatMap((token, index) => {
    const atom = tokens[index - 1];
    if (token.kind !== 'quantifier' || !atom || atom.kind === 'open' || isSlack(atom, token))
      return [];
    const isLoose =
      (anchored !== 'both' && isAtEdge(tokens, index, 1)) ||
      (!anchored && isAtEdge(tokens, index - 1, -1));
    // Where there are many there is one, so `a+` is found in the same texts as `a`.
    if (onlyTested && isLoose && /^\+|,\d/.test(token.text)) return [];
    const text = narrowed(token.text);
    const touches = atom.start + atom.text.length === token.start && atom.text.length <= 20;
    const edit = change(token, text);
    // `\d+` → `\d` says more than `+` → nothing.
    return [touches ? { ...edit, start: atom.start, text: atom.text + text } : edit];
  });
  // A count is a stated rule, like the boundary of a comparison.
  const isCount = ({ text }: Edit) => Number(/\d,?\}.?$/.test(text));
  return edits.sort((a, b) => isCount(b) - isCount(a));
}

/** Whether the rest of a set may match what `member` does. Case may be ignored, so it is here. */
function mayCover(rest: string, member: string, escaped: boolean): boolean {
  const plain = (text: string) => (escaped ? text.replaceAll('\\\\', '\\') : text);
  try {
    const [others, own] = [rest, member].map((text) => new RegExp(`[${plain(text)}]`, 'i'));
    const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
    const matched = ascii.filter((character) => own!.test(character));
    if (matched.length === 0) return /\\[wWsSDpP]/.test(rest);
    return /\\[pP]/.test(rest) || matched.every((character) => others!.test(character));
  } catch {
    return true;
  }
}

function classes(tokens: Token[], { escaped }: Pattern): Edit[] {
  const [narrowings, negations]: [Edit[], Edit[]] = [[], []];
  for (const token of tokens) {
    const { kind, text } = token;
    if (kind === 'shorthand') {
      const opposite = /[dws]$/.test(text) ? text.toUpperCase() : text.toLowerCase();
      negations.push(change(token, opposite));
    }
    if (kind !== 'set') continue;
    const opening = text.startsWith('[^') ? '[^' : '[';
    const inside = text.slice(opening.length, -1);
    const members = membersOf(inside, escaped);
    // Flavours disagree about a leading `]` and about sets within sets.
    if (/^$|^\]|&&|--|(?<!\\)\[/.test(inside) || members.length > LARGEST_SET) continue;
    // `[\s\S]` is a way to write "anything".
    if (/^(\\+s\\+S|\\+S\\+s|\\+d\\+D|\\+w\\+W)$/.test(inside)) continue;
    const without = (index: number) => members.toSpliced(index, 1).join('');
    const needed = members.findLastIndex(
      (member, index) =>
        !RARE.test(member) &&
        /^[^^]/.test(without(index)) &&
        membersOf(without(index), escaped).length === members.length - 1 &&
        !mayCover(without(index), member, escaped),
    );
    if (needed >= 0) narrowings.push(change(token, `${opening}${without(needed)}]`));
    else negations.push(change(token, `${opening === '[' ? '[^' : '['}${inside}]`));
  }
  // Almost any test notices a negation, so those come last.
  return [...narrowings, ...negations];
}

export const regex: Operator = {
  name: 'regex',
  rewrites: {
    pattern({ node }, { spelling, text }) {
      const pattern = spelling.patternIn?.(node);
      if (!pattern || pattern.end - pattern.start > LONGEST_PATTERN) return [];
      const source = text.slice(pattern.start, pattern.end);
      const verbose = pattern.verbose ?? source.includes('\n');
      const tokens = tokenize(source, pattern.escaped, verbose || /\(\?[a-z]*x/.test(source));
      const inTurn = [anchors, quantifiers, classes]
        .flatMap((kind) => kind(tokens, pattern).map((edit, turn) => ({ edit, turn })))
        .sort((a, b) => a.turn - b.turn);

      // Any line of a long pattern may be the changed one; `redundant.ts` limits the whole.
      const taken = new Map<number, number>();
      return inTurn.flatMap(({ edit: { start, end, text } }) => {
        const line = source.slice(0, start).lastIndexOf('\n');
        taken.set(line, (taken.get(line) ?? 0) + 1);
        if (taken.get(line)! > MOST_PER_PATTERN) return [];
        return [{ shown: { start: pattern.start + start, end: pattern.start + end, text } }];
      });
    },
  },
};
