import { contains, insert, type Edit, type Span } from '../../model/edit.js';
import type { FileToProbe } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { Component } from '../component/component.js';
import { componentLanguage, writeTo } from '../component/index.js';
import { constantsOfMacros, macroUses, query } from './macros.js';
import { read } from './read.js';

const spanOf = (node: Node): Span => ({ start: node.startIndex, end: node.endIndex });

function hoistedConstants(root: Node, { scripts }: Component): Span[] {
  const setup = scripts.find(({ isModule }) => !isModule);
  return setup
    ? constantsOfMacros(root)
        .map(spanOf)
        .filter((one) => contains(setup, one))
    : [];
}

/** A second script would end the hoisting of constants, so the code moves out with the options. */
function amongOptions(root: Node, setup: Span): (code: string) => Edit[] {
  const { call } = macroUses(root).find(({ name }) => name === 'defineOptions') ?? {};
  const brace = call?.childForFieldName('arguments')?.descendantsOfType('object')[0]?.startIndex;
  return (code) => {
    const spread = `...(() => { ${code}})(), `;
    return [
      brace ? insert(brace + 1, spread) : insert(setup.end, `\n;defineOptions({ ${spread}});`),
    ];
  };
}

function addModule({ root, text }: FileToProbe, component: Component) {
  const [setup] = component.scripts;
  if (setup && hoistedConstants(root, component).length > 0) return amongOptions(root, setup);
  const [lang, rest] = [
    setup?.lang ? ` lang="${setup.lang}"` : '',
    setup ? '' : 'export default {};',
  ];
  return (code: string) => [insert(text.length, `\n<script${lang}>${code}${rest}</script>\n`)];
}

const NAMES = ['identifier', 'shorthand_property_identifier', 'this'];

/** Vue makes such a value once. With a probe it would be new at each rendering, and so a change. */
function isConstantObject(value: Node): boolean {
  const made = value.descendantsOfType(['object', 'array', 'regex', 'arrow_function']);
  const parameters = made
    .flatMap(
      (one) => one.childForFieldName('parameters') ?? one.childForFieldName('parameter') ?? [],
    )
    .flatMap((list) => list.text.match(/[\w$]+/g) ?? []);
  const own = new Set([...parameters, 'Infinity', 'NaN']);
  return made.length > 0 && value.descendantsOfType(NAMES).every(({ text }) => own.has(text));
}

function unprobed(root: Node, component: Component): Span[] {
  const constants = component.parts.flatMap((part) => {
    if (part.kind !== 'value') return [];
    const list = root.namedDescendantForIndex(part.start - 1, part.end);
    return list?.namedChildren.some(isConstantObject) ? [part] : [];
  });
  return [...hoistedConstants(root, component), ...constants];
}

/** All that a handler can write to is state. */
const WRITES = `
((labeled_statement label: (_) @_label
  body: (statement_block ${writeTo('[(identifier) (member_expression) (subscript_expression)]')})) @owner
  (#eq? @_label "_"))
`;

export const vue = componentLanguage({
  extensions: ['.vue'],
  query: query + WRITES,
  read,
  // Vue calls a handler that is a name, but only evaluates one with a probe, which must then call it.
  roundHandler: ([before, after]) => [`(...$all) => (${before}`, `?.(...$all)${after})`],
  unprobed,
  // A template looks up all names in its component, but for a few globals such as this one.
  holder: 'decodeURI.',
  addModule,
});
