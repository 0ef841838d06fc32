import type { Edit } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { Variant } from '../../model/switch.js';
import { hasAny, holds, nodeAt, roundValue } from '../copies.js';
import { above, perNode } from '../syntax.js';
import { probeWriter } from './probes.js';

/** Directives, spliced lines, and what tells one place in the text from another. */
const TIED_TO_ITS_PLACE =
  /^[ \t]*#|\\\r?$|\b(__LINE__|__COUNTER__|__builtin_LINE|source_location|_Pragma|asm|__asm(__)?)\b/m;
const LITERAL_OR_GAP =
  /\b\d[\w.']*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|((?:\s|\/\/.*|\/\*[^]*?\*\/)+)/g;

/** A copy on one line moves no other, so `assert` still names the right one. */
const oneLine = (code: string) =>
  code.replace(LITERAL_OR_GAP, (token, gap?: string) => (gap?.includes('\n') ? ' ' : token));

const macrosIn = perNode(
  ({ text }) =>
    new Set([...text.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm)].map((one) => one[1])),
);

/** A macro may declare a variable or open a block, and `a < b > c(d);` may be a declaration. */
function mayDeclare(statement: Node): boolean {
  const inner = statement.type === 'expression_statement' ? statement.firstNamedChild : undefined;
  if (inner?.type === 'binary_expression')
    return /^[<>*&]$/.test(inner.childForFieldName('operator')?.text ?? '');
  const name = inner?.childForFieldName('function')?.text ?? '';
  return (
    /^[A-Z_][A-Z\d_]+$|^pthread_cleanup_/.test(name) || macrosIn(statement.tree.rootNode).has(name)
  );
}

const canCopy = perNode((node) => {
  const { parent, previousNamedSibling: previous } = node;
  const isOwn = (arm: Node) =>
    (above(arm, /^switch_statement$/)?.startIndex ?? -1) >= node.startIndex;
  return (
    !parent?.hasError &&
    // The last statement in `({ })` is its value.
    parent?.parent?.type !== 'parenthesized_expression' &&
    previous?.type !== 'preproc_call' &&
    !TIED_TO_ITS_PLACE.test(node.text) &&
    !hasAny(node, ['labeled_statement', 'raw_string_literal']) &&
    node.descendantsOfType('case_statement').every(isOwn) &&
    !mayDeclare(node)
  );
});

/** Of one number or pointer. `?:` would copy an object, and make a constant a variable. */
function valueOf(declaration: Node): Node | undefined {
  const [only, ...others] = declaration.childrenForFieldName('declarator');
  const [name, value] = ['declarator', 'value'].map((field) => only?.childForFieldName(field));
  if (!name || !value || others.length > 0 || /^(initializer|argument)_list$/.test(value.type))
    return undefined;
  const head = declaration.text.slice(0, value.startIndex - declaration.startIndex);
  const isPointer = /^[*\s]+\w+$/.test(name.text);
  const isNumber =
    name.type === 'identifier' &&
    /^(primitive_type|sized_type_specifier)$/.test(
      declaration.childForFieldName('type')?.type ?? '',
    ) &&
    !/\bconst\b/.test(head);
  return (isPointer || isNumber) && !/thread/i.test(head) ? value : undefined;
}

export const switches: Instrumentation['switches'] = {
  runtime: 'c/switch.h',
  writerFor(file) {
    const { root, id } = file;
    const name = `bugbait_${id}_switch`;
    const probes = probeWriter(file, name);
    const isOn = (key: number) => `${name}_on(${key})`;
    const choices = (values: Variant[]) =>
      values.map((one) => `${isOn(one.key)} ? (${oneLine(one.text)}) : `).join('');
    const roundValues: Edit[] = [];
    let lastKey = 0;
    return {
      define: (folder, loadKey) => [
        ...probes.define({ folder, loadKey, keyLimit: Math.max(lastKey, loadKey) + 1 }),
        ...roundValues,
      ],
      locate(switched, line, column) {
        const lines = switched.split('\n');
        const runtime = lines.findIndex((one) => one.includes(name));
        const at = line + lines.findIndex((one, n) => n > runtime && one.startsWith('#line 1')) + 1;
        const code = lines[at - 1] ?? '';
        // GCC and Clang count tabs and wide characters differently, so only the site is known.
        return [at, /[^ -~\r]/.test(code) ? code.indexOf(name) + 1 || 1 : column];
      },
      canSwitch(site, { operator, edit }) {
        if (site.form === 'body') return operator === 'body' && edit.start === site.start;
        const node = nodeAt(root, site);
        if (!node || !canCopy(node)) return false;
        if (node.type !== 'declaration') return true;
        const value = valueOf(node);
        return value !== undefined && holds(value, edit);
      },
      wrap(site, key, variants) {
        lastKey = variants.reduce((most, one) => Math.max(most, one.key), Math.max(lastKey, key));
        const [before, after] = probes.wrap(site, key);
        const [first] = variants;
        if (!first) return [before, after];
        // An emptied body is the original after a `return`.
        if (site.form === 'body')
          return [
            `${before}if (${isOn(first.key)}) ${first.text.slice(2, first.text.indexOf(';'))}; `,
            after,
          ];
        const node = nodeAt(root, site)!;
        if (node.type === 'declaration') {
          roundValues.push(...roundValue(site, valueOf(node)!, variants, choices));
          return [before, after];
        }
        const branches = variants.map(
          (one) => `if (${isOn(one.key)}) { ${oneLine(one.text)} } else `,
        );
        // A macro in lower case may be several statements, of which a bare `if` takes only the first.
        const [open, close] = site.form === 'branch' ? ['', ''] : ['{ ', ' }'];
        return [before + branches.join('') + open, close + after];
      },
    };
  },
};
