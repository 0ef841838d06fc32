import type { Edit } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { Variant } from '../../model/switch.js';
import { hasAny, holds, nodeAt, roundValue, spansLines } from '../copies.js';
import { childrenOf, perNode } from '../syntax.js';
import { probeWriter } from './probes.js';
import { typeText } from './syntax.js';

const DECLARATIONS = [
  'declaration_expression',
  'declaration_pattern',
  'var_pattern',
  'recursive_pattern',
  'list_pattern',
  'parenthesized_variable_designation',
];
/** The variables that these declare end with them. */
const CONFINES = /^(return|throw|yield|for|foreach|while|do|using|try)_statement$/;

/** Where each name last appears. */
const lastUses = perNode(
  (scope) =>
    new Map(scope.descendantsOfType('identifier').map((use) => [use.text, use.startIndex])),
);

/** A variable from a pattern or an `out` lives on after its `if`, but not after a branch round that. */
function leaks(statement: Node): boolean {
  if (CONFINES.test(statement.type)) return false;
  let scope = statement.parent!;
  while (/^(global_statement|labeled_statement|preproc_)/.test(scope.type)) scope = scope.parent!;
  return statement
    .descendantsOfType(DECLARATIONS)
    .flatMap((one) => one.descendantsOfType('identifier'))
    .some(({ text }) => lastUses(scope).get(text)! >= statement.endIndex);
}

const canCopy = perNode(
  (node) => !/^[ \t]*#/m.test(node.text) && !hasAny(node, ['labeled_statement']),
);
const canBranch = perNode((statement) => !leaks(statement));
/** The arms of `?:` share a scope, and none can be a reference or lie on the stack. */
const canChoose = perNode(
  (value) => !hasAny(value, DECLARATIONS) && !/^(ref\b|\{)|\bstackalloc\b/.test(value.text),
);

/** For a declaration of one variable. The cast gives a value the type that its place gave it. */
function initialised(statement: Node): { value: Node; cast: string } | undefined {
  const declaration = childrenOf(statement).find(({ type }) => type === 'variable_declaration');
  const [type, declarator, ...others] = childrenOf(declaration);
  const [name, value] = childrenOf(declarator);
  if (name?.type !== 'identifier' || !value || others.length > 0) return undefined;
  if (!canChoose(value) || /^(ref|scoped)\b/.test(type!.text)) return undefined;
  return { value, cast: type!.text === 'var' ? '' : `(${typeText(type)})` };
}

export const switches: Instrumentation['switches'] = {
  runtime: 'csharp/switch.cs',
  writerFor(file) {
    const { root, text, id } = file;
    const name = `_bugbait_${id}`;
    const probes = probeWriter(file);
    const countsLines = text.includes('CallerLineNumber');
    const isOn = (key: number) => `${name}.On(${key})`;
    const choices = (cast: string) => (values: readonly Variant[]) =>
      values.map((one) => `${isOn(one.key)} ? ${cast}(${one.text}) : `).join('') + cast;
    const branches = (variants: readonly Variant[], end: string) =>
      variants.map((one) => `if (${isOn(one.key)}) { ${one.text}${end} } else `).join('');
    const roundValues: Edit[] = [];
    let lastKey = 0;
    return {
      define: (folder) => [...roundValues, ...probes.define({ folder, keyLimit: lastKey + 1 })],
      canSwitch(site, { edit }) {
        const node = nodeAt(root, site);
        if (!node || !canCopy(node) || (countsLines && spansLines(node))) return false;
        if (site.form === 'value') return probes.typeAt(site) === 'void' || canChoose(node);
        if (node.type !== 'local_declaration_statement') return canBranch(node);
        const { value, cast } = initialised(node) ?? {};
        // Without its fallback a value may have another type, which `var` would take.
        return !!value && holds(value, edit) && (cast !== '' || !edit.text.startsWith('default'));
      },
      wrap(site, key, variants) {
        lastKey = variants.reduce((most, one) => Math.max(most, one.key), Math.max(lastKey, key));
        const [before, after] = probes.wrap(site, key);
        if (variants.length === 0) return [before, after];
        if (site.form === 'value') {
          const type = probes.typeAt(site);
          if (type === 'void') return [before + branches(variants, ';'), after];
          return [`${name}.Hit(${key}) ? throw null : ${choices(`(${type})`)(variants)}(`, ')'];
        }
        const node = nodeAt(root, site)!;
        if (node.type !== 'local_declaration_statement')
          return [before + branches(variants, ''), after];
        const { value, cast } = initialised(node)!;
        roundValues.push(...roundValue(site, value, variants, choices(cast)));
        return [before, after];
      },
    };
  },
};
