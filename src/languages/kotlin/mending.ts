// The grammar lacks some syntax, and misreads some more without an error. This is what it reads instead.
import { applyEdits, type Edit, type Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import { apart, respell } from '../mending.js';
import { lex } from './lexing.js';

const MODIFIER =
  'public|private|protected|internal|abstract|final|open|override|lateinit|vararg|noinline|crossinline|external|suspend|inline|infix|tailrec|sealed';
const ANY_MODIFIER = `${MODIFIER}|operator|data|enum|annotation|inner|value|actual|expect`;
const ANNOTATION = /(?<![\w"])@(?:\w+:)?[\w.]+|(?<![\w.]|fun )context(?=\(\s*\w+\s*:)/g;
const BEFORE_KEYWORD = new RegExp(
  String.raw`(?:\s+(?:${ANY_MODIFIER}))+(?=\s+(?:fun|class|interface|object|constructor|typealias)\b)`,
  'y',
);
/** An annotation of an accessor, or of a type in brackets, is only in the way. */
const BEFORE_NO_MUTANT = /\s+(?:\w+ )?[gs]et\b| \(/y;
/** An explicit backing field, which is then read as its property's value. */
const BACKING_FIELD =
  /\bfield\b(?<=\bval \w{1,100}: [^=\n]{1,200}\s{1,100}field)(?:: [^=\n]{1,200})?(?= *=)/g;

/** Each with what is read in place of the start of its match. */
const RESPELT: [RegExp, string][] = [
  // Soft keywords that are names.
  [
    new RegExp(
      String.raw`\b(?:${MODIFIER}|dynamic|where|by|out|init)\b(?=[(.[,)?:]|[ \t]*=|!!|\s*\})`,
      'g',
    ),
    'X',
  ],
  [/\b(?:suspend|where|open|inline)(?=[ \t]*\{)/g, 'X'],
  [/\bget\b(?=[ \t]*[({])(?![ \t]*\(\s*\)\s*[:={])/g, 'X'],
  [/\bset\b(?=[ \t]*[({])(?![ \t]*\([^(),]{1,200}\)\s*[:={])/g, 'X'],
  [/(?<=\b(?:fun|va[lr]) )[gs]et\b|\b[gs]et(?=[.[]|[ \t]*[-+]?=)/g, 'X'],
  // The scanner reads `in1` as `in`.
  [/\b(?:in|as|by|else|where|[gs]et)(?=[\d_])/g, 'X'],
  // A sign that starts a line starts a statement, as `!` does.
  [/[-+](?<=^[ \t]{0,200}.)(?=[a-zA-Z_"(])/gm, '!'],
  // The guard of a `when` entry is read as one more of its conditions.
  [/\belse if\b(?!\s*\()/g, '       '],
  [/\bif\b(?!\s*\()|\bif(?<=^[ \t]{0,200}!?is [\w.<>*, ]{1,200} if)/gm, ', '],
];

const matchAt = (pattern: RegExp, code: string, at: number) => {
  pattern.lastIndex = at;
  return pattern.exec(code)?.[0];
};

/** Where the brackets end that open at each place. */
function closings(code: string): Map<number, number> {
  const [open, ends] = [[] as number[], new Map<number, number>()];
  for (const { 0: bracket, index } of code.matchAll(/[()]/g)) {
    if (bracket === '(') open.push(index);
    else ends.set(open.pop() ?? -1, index + 1);
  }
  return ends;
}

/**
 * `@A(b) private fun c() {}` is also `@A` on `(b)`, or an infix call of `fun`. So the arguments
 * become a part of the annotation's name, and the modifiers go. Context parameters are read as one too.
 */
function annotations(code: string): Edit[] {
  const ends = closings(code);
  return [...code.matchAll(ANNOTATION)].flatMap(({ 0: name, index: start }) => {
    const from = start + name.length;
    const end = ends.get(from) ?? from;
    if (matchAt(BEFORE_NO_MUTANT, code, end)) return [respell(code, start, end)];
    const modifiers = matchAt(BEFORE_KEYWORD, code, end) ?? '';
    const text = `@${name.slice(1)}`.padEnd(end - start, '_');
    return [respell(code, start, end + modifiers.length, text)];
  });
}

export function prepare(text: string): string {
  const { code, blockComments, plain } = lex(text);
  const edits = [
    ...annotations(code),
    ...plain,
    ...[...code.matchAll(BACKING_FIELD)].map(({ 0: { length }, index }) =>
      respell(code, index, index + length),
    ),
    // A line break would end the `try`.
    ...[...code.matchAll(/(?<=\})\s+(?=(?:catch|finally)\b)/g)].map(({ 0: { length }, index }) => ({
      start: index,
      end: index + length,
      text: ' '.repeat(length),
    })),
    // A comment before a statement on its line hides the line break above.
    ...blockComments
      .filter(({ end }) => /^[ \t]*[^\s/]/.test(text.slice(end, end + 20)))
      .map(({ start, end }) => respell(text, start, end)),
    ...RESPELT.flatMap(([pattern, read]) =>
      [...code.matchAll(pattern)].map(({ index }) =>
        respell(code, index, index + read.length, read),
      ),
    ),
  ];
  // The scanner looks past an annotation for a line break, and never stops if there is none.
  return `${applyEdits(text, apart(edits))}${text.endsWith('\n') ? '' : '\n'}`;
}

/** The last member of a class needs a line break or a semicolon after it. */
export function mend(root: Node, read: string): Edit[] {
  return root.descendantsOfType(['class_body', 'enum_class_body']).flatMap((body) => {
    const end = body.endIndex - 1;
    const isOpen = body.hasError && /^[^\s;{] \}$/.test(read.slice(end - 2, end + 1));
    return isOpen ? [{ start: end - 1, end, text: ';' }] : [];
  });
}

const TYPE_ARGUMENTS = /^<[A-Z*][\w.,?* ]*(?:<[\w.,?*<> ]*>\??[\w.,?* ]*)?>(?=\(| ?\{)/;

function annotatesType(node: Node): boolean {
  const operand = node.lastChild!;
  return operand.type === 'annotated_expression'
    ? annotatesType(operand)
    : /^((\w+ )*(class|interface)|typealias) /.test(operand.text.slice(0, 100));
}

const OPERATION = /^(binary|infix|range|in)_expression$/;

/**
 * `a<B>(c)` is read as two comparisons, `a + b<C>()` as a call of the sum, and `@A class B {}` as an
 * infix call.
 */
export function misleading(root: Node): Span[] {
  const text = ' '.repeat(root.startIndex) + root.text;
  const compared = root.descendantsOfType('binary_expression').flatMap((node) => {
    const start = node.childForFieldName('operator')?.startIndex ?? 0;
    if (!/\w</.test(text.slice(start - 1, start + 1))) return [];
    const list = TYPE_ARGUMENTS.exec(text.slice(start, start + 200))?.[0];
    return list ? [{ start, end: start + list.length }] : [];
  });
  const others = [
    ...root
      .descendantsOfType('type_arguments')
      .filter((list) => OPERATION.test(list.previousSibling?.type ?? '')),
    ...root
      .descendantsOfType('annotated_expression')
      .flatMap((node) => (annotatesType(node) ? node.firstChild! : [])),
  ];
  return [...compared, ...others.map(({ startIndex: start, endIndex: end }) => ({ start, end }))];
}
