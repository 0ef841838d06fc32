import { insert } from '../../model/edit.js';
import { replace, type Node, type Pattern, type Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { keepingAll } from '../links.js';
import { perNode } from '../syntax.js';

/** The names in a file that `.test(` follows, and their endings. */
const testedIn = perNode(({ text }) => {
  const names = [...text.matchAll(/\.test\((?<=([\p{ID_Continue}$]+)\.test\()/gu)];
  return new Set(names.flatMap(([, name = '']) => [...name].map((_, cut) => name.slice(cut))));
});

function patternIn(node: Node): Pattern | undefined {
  if (node.namedChildren.some(({ type }) => type === 'template_substitution')) return undefined;
  const literal = node.childForFieldName('pattern');
  if (!literal) {
    return { start: node.startIndex + 1, end: node.endIndex - 1, escaped: true, verbose: false };
  }
  const holder = node.parent;
  const name = holder?.type === 'variable_declarator' ? holder.firstChild?.text : undefined;
  return {
    start: literal.startIndex,
    end: literal.endIndex,
    escaped: false,
    anchored: node.childForFieldName('flags')?.text.includes('y') ? 'start' : undefined,
    onlyTested: name
      ? testedIn(node.tree.rootNode).has(name)
      : holder?.childForFieldName('property')?.text === 'test',
  };
}

export function startsStatement(node: Node): boolean {
  for (let outer = node.parent; outer?.startIndex === node.startIndex; outer = outer.parent) {
    if (outer.type === 'expression_statement') return true;
  }
  return false;
}

/** The code that a mutant turns off stays in the text, so that its variables stay in use. */
export function spell(typed: boolean, casts = typed): Spelling {
  // TypeScript narrows no types in code behind a bare literal, and `undefined!` fits every type.
  const constant = (value: boolean) => (casts ? `${value} as boolean` : String(value));
  const sure = casts ? '!' : '';
  return {
    ...C_LIKE,
    opposites: [
      ['==', '!='],
      ['===', '!=='],
    ],
    logicGivesOperand: true,
    callees: [['max', 'min']],
    force: (condition, value) => `${constant(value)} ${value ? '||' : '&&'} (${condition})`,
    emptyReturn: ({ node }) => ({
      shown: replace(node, 'undefined'),
      written: replace(node, `(${constant(true)}) ? undefined${sure} : (${node.text})`),
    }),
    omit({ role, node, parts: { operand = node } }) {
      if (role === 'jump') return `if (${constant(false)}) ${node.text}`;
      const rest = node.text.slice(operand.endIndex - node.startIndex);
      return `${constant(false)} && (${operand.text})${rest}`;
    },
    unguard({ node, parts: { operator } }) {
      if (!operator || !node.firstChild) return undefined;
      // The type checker may demand it after any index, even one that is known to be there.
      const followsIndex = node.firstChild.type === 'subscript_expression';
      if (typed && followsIndex && node.type !== 'call_expression') return undefined;
      const shown = replace(operator, node.type === 'member_expression' ? '.' : '');
      const start = node.firstChild.endIndex;
      const gap = node.text.slice(start - node.startIndex, shown.start - node.startIndex);
      return { shown, written: { start, end: shown.end, text: sure + gap + shown.text } };
    },
    dropFallback({ node, parts: { left, operator, right } }) {
      if (!left || !operator || !right || /^(undefined|null)$/.test(right.text)) return undefined;
      const cut = (from: number, to?: number) =>
        node.text.slice(from - node.startIndex, to && to - node.startIndex);
      const [value, fallback] = [cut(node.startIndex, operator.startIndex), cut(operator.endIndex)];
      const start = operator.startIndex - /[ \t]*$/.exec(value.slice(-80))![0].length;
      // A bracket at a statement's start would continue a line that has no semicolon.
      if (startsStatement(node)) return undefined;
      return {
        shown: { start, end: node.endIndex, text: '' },
        // Without its own brackets, `as boolean ? (/a/…` is read as the type `boolean?`.
        written: replace(node, `((${constant(true)}) ? (${value})${sure} : (${fallback}))`),
      };
    },
    // An array's `filter` also makes a copy, which what follows may sort or change.
    dropLink({ parts: { name, arguments: list } }, removal) {
      const takesFunction = /function|identifier|member/.test(list!.firstNamedChild!.type);
      return name!.text === 'filter' && takesFunction ? keepingAll(list!, '() => true') : removal;
    },
    patternIn,
    emptyString: ({ text }) => text[0]!.repeat(2),
    // The site is the first statement, which is where a probe can go.
    emptyBody({ node, parts: { block } }) {
      const last = block?.namedChildren.findLast((child) => !child.isExtra);
      if (!last || /^(return\b|super\(|['";])/.test(node.text)) return undefined;
      // The compiler insists that fields are assigned, and that a declared result is returned.
      const owner = block?.parent;
      const result = owner?.childForFieldName('return_type')?.text ?? 'void';
      const isConstructor = owner?.childForFieldName('name')?.text === 'constructor';
      if (typed && (isConstructor || !/\bvoid\b|Generator/.test(result))) return undefined;
      return {
        shown: { start: node.startIndex, end: last.endIndex, text: 'return;' },
        written: insert(node.startIndex, `if (${constant(true)}) return; `),
      };
    },
  };
}
