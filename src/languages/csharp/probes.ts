import { insert, type Edit } from '../../model/edit.js';
import type { FileToProbe, Instrumentation, ProbeWriter } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { ProbeSite } from '../../model/probe.js';
import { unicodeLiteral } from '../literals.js';
import { resultType, typeText } from './syntax.js';

const SILENCER = '#pragma warning disable\n';
const OWNERS = ['if', 'for', 'foreach', 'while', 'do', 'using', 'lock', 'fixed'].map(
  (keyword) => `${keyword}_statement`,
);

/** Where the statements start that stand alone after an `if` or a loop, and so need braces. */
function embeddedStarts(root: Node): Set<number> {
  const inner = (node: Node): Node[] =>
    node.namedChildren.flatMap((one) => (/^(preproc|labeled)_/.test(one.type) ? inner(one) : one));
  const statements = root.descendantsOfType(OWNERS).flatMap(inner);
  return new Set(statements.map(({ startIndex }) => startIndex));
}

/** The declared type of each expression body and initial value, by where it starts. */
function valuesIn(root: Node) {
  const types = new Map<number, string | undefined>();
  const asBlocks: Edit[] = [];
  for (const arrow of root.descendantsOfType('arrow_expression_clause')) {
    const value = arrow.namedChildren.find(({ isExtra }) => !isExtra);
    const type = resultType(arrow);
    if (value) types.set(value.startIndex, type);
    if (type !== 'void') continue;
    // No expression can hold a call that gives nothing, so the body becomes a block.
    const { startIndex } = arrow;
    const end = arrow.parent!.endIndex;
    asBlocks.push(insert(startIndex, '/*'), insert(startIndex + 2, '*/{'), insert(end, '}'));
  }
  for (const member of root.descendantsOfType(['variable_declarator', 'property_declaration'])) {
    const owner = member.type === 'variable_declarator' ? member.parent : member;
    const value = member.namedChildren.findLast(({ isExtra }) => !isExtra);
    if (value) types.set(value.startIndex, typeText(owner?.childForFieldName('type')));
  }
  return { types, asBlocks };
}

/** Switches log their sites with this too, through a runtime of their own. */
export function probeWriter({
  root,
  text,
  id,
  runtime,
}: FileToProbe): ProbeWriter & { typeAt(site: ProbeSite): string | undefined } {
  const name = `_bugbait_${id}`;
  const embedded = embeddedStarts(root);
  const { types, asBlocks } = valuesIn(root);
  const nextLine = (offset: number) => text.indexOf('\n', offset) + 1 || text.length;
  const restores = root
    .descendantsOfType('preproc_pragma')
    .filter((pragma) => /\brestore\s*($|\/\/)/.test(pragma.text))
    .map(({ startIndex }) => nextLine(text.indexOf('#', startIndex)))
    .filter((offset) => offset < text.length);
  const top = text.startsWith('#!') ? nextLine(0) : 0;
  return {
    typeAt: ({ start }) => types.get(start),
    seesLoading: false,
    silencers: [top, ...restores].map((offset) => insert(offset, SILENCER)),
    define({ folder = '', keyLimit }) {
      const helper = runtime
        .slice(runtime.indexOf('\n['))
        .replaceAll('HELPER', name)
        .replaceAll('KEY_LIMIT', String(keyLimit))
        .replace('FOLDER', () => unicodeLiteral(folder));
      return [...asBlocks, insert(text.length, `\n${SILENCER}${helper}`)];
    },
    wrap({ form, start }, key) {
      const hit = `${name}.Hit(${key})`;
      if (form === 'statement')
        return embedded.has(start) ? [`{ ${hit}; `, ' }'] : [`${hit}; `, ''];
      const type = types.get(start);
      // The cast gives `null`, a lambda or `new()` the type that its place gave it.
      return type === 'void' ? [`${hit}; `, ''] : [`${hit} ? throw null : (${type})(`, ')'];
    },
    placebo({ form, start }) {
      if (form === 'statement') return embedded.has(start) ? ['{ {} ', ' }'] : ['{} ', ''];
      const type = types.get(start);
      return type === 'void' ? ['{} ', ''] : [`(${type})(`, ')'];
    },
    placeboEdits: asBlocks,
    breakBuild: ({ start }) => insert(nextLine(text.indexOf('#', start)), '#error built\n'),
  };
}

export const instrumentation: Instrumentation = {
  runtime: 'csharp/probe.cs',
  blocks: ['block', 'declaration_list', 'extension_body'],
  writerFor: probeWriter,
};
