import type { Node } from '../../model/language.js';
import { isProse, mendBy, type Mend } from '../mending.js';

const inCode = (text: string) => (_: string, node: Node) => (isProse(node) ? undefined : text);

const SHARED: Mend[] = [
  [/\bimport\s+(defer(?=\s*\*)|source(?=\s+[\w$]+\s+from\b))/dg],
  [/\bimport(\.(?:defer|source))\s*\(/dg],
  [/\b(?:from|import) *["'][^"'\n]*["'] *((?:with|assert) *\{[^{}]{0,200}\})/dg, inCode('')],
  [/(?<![\w$.])(accessor) +(?=[#[]|[\w$]+ *[=;:?!\r\n])/dg],
];

function isRead(node: Node): boolean {
  const isOperator = /^(binary_expression|intersection_type)$/.test(node.parent?.type ?? '');
  return isOperator ? !node.parent!.hasError : node.type === 'html_character_reference';
}

/** In text and attributes the grammar takes `&` only as the start of an entity. */
const JSX: Mend[] = [
  // Where it is an operator after all, `|` parses as well.
  [/(?<!&)(&)(?![&=])/dg, (_, node) => (isRead(node) ? undefined : '|')],
  [/(&[&=])(?=[^<>{}"'`;]{0,500}<\/)/dg],
  [/(&[&=])(?<=\s[\w-]+="[^"\n]{0,500})/dg],
];

/** Each can match in only one way, or a row of slashes would take for ever. */
const COMMENTS = String.raw`(?:\s*(?:\/\/.*(?!.)|\/\*(?:[^*]|\*(?!\/))*\*\/)){0,20}`;

const TYPES: Mend[] = [
  [/\bexport\s+(type)\s*\*/dg],
  // Variance.
  [/(?:[<,]|\*\/|\/\/.{0,200}\n)\s*(in +out|in|out) +[A-Z_][\w$]*\s*(?:[,>=]|extends\b)/dg],
  [/\babstract +(override)\b/dg],
  [/\bkeyof +(readonly)\b/dg],
  // `import("a").B<C>[]` and `f<typeof import("a")>()`
  [/(?<!await )\b(import\(["'][^"'\n]*["']\))(?=\.[\w$.]+[<[]|>)/dg, inCode('_')],
  // With no semicolon, the `<T>` of a call signature is taken to go on from the line before.
  [
    new RegExp(
      String.raw`(?:[\w$\])}"']|[^=]>)(?<!\b(?:return|extends|yield|await|default|else|new))` +
        String.raw`(?=[ \t\r]*[\n/])${COMMENTS}\s*\n[ \t]*([ \t])<(?=\s*(?:const\s+)?[A-Z_][\w$]*\s*(?:[,=]|>\(|extends\b))`,
      'dg',
    ),
    (_, node) => (isProse(node) ? undefined : ';'),
  ],
  // Likewise a member whose name starts like an operator.
  [/^[ \t]*(i)n(?:stanceof)?(?:[_$\d][\w$]*)?\??:/dgm, '_'],
  [/\bfor *(?:await *)?\( *((?:await +)?using) +(?!of\b)[\w$]/dg, 'const'],
];

export const mendJavascript = mendBy([...SHARED, ...JSX]);
export const mendTypescript = mendBy([...SHARED, ...TYPES]);
export const mendTsx = mendBy([...SHARED, ...TYPES, ...JSX]);
