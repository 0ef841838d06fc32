// Which expressions mean the same as a string for `eval`, which no compiler gets to see.
import type { Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import type { Mutant } from '../../model/mutant.js';

/** Syntax that `eval` refuses, or that a compiler must translate. */
const TRANSLATED =
  /^(this|super|import|meta_property|private_property_identifier|class|decorator|optional_parameter|(await|yield|as|satisfies|non_null)_expression)$|^jsx_|type/;
/** Names that compilers and bundlers commonly replace. */
const REPLACED = /^(arguments|require|process|__\w+)$/;
const NAMES = [
  'identifier',
  'shorthand_property_identifier',
  'shorthand_property_identifier_pattern',
];

const namesIn = (node: Node | null) => node?.descendantsOfType(NAMES).map(({ text }) => text) ?? [];

/** An exported variable may become a property, and a block's own may be renamed to leave it. */
function mayMove({ type, parent }: Node): boolean {
  if (parent?.type === 'export_statement') return true;
  if (type === 'variable_declaration' || parent?.type === 'program') return false;
  return !/function|method/.test(parent?.parent?.type ?? '');
}

/** The names that may be others once the file is compiled. */
function renamedIn(root: Node): Set<string> {
  const fields = (types: string[], field: string) =>
    root.descendantsOfType(types).map((node) => node.childForFieldName(field));
  const declarators = root
    .descendantsOfType(['lexical_declaration', 'variable_declaration'])
    .filter(mayMove)
    .flatMap(({ namedChildren }) => namedChildren.map((one) => one.childForFieldName('name')));
  return new Set(
    [
      ...root.descendantsOfType(['import_statement', 'import_alias']),
      ...fields(['enum_declaration'], 'name'),
      ...fields(['for_in_statement'], 'left'),
      ...declarators,
    ].flatMap(namesIn),
  );
}

export function veilable(root: Node): (site: Span, mutant: Mutant) => boolean {
  if (root.hasError || namesIn(root).includes('eval')) return () => false;
  const renamed = renamedIn(root);
  const isFaithful = (node: Node): boolean =>
    NAMES.includes(node.type)
      ? !renamed.has(node.text) && !REPLACED.test(node.text)
      : !TRANSLATED.test(node.type) && node.namedChildren.every(isFaithful);
  const known = new Map<Span, boolean>();
  return (site, { edit }) => {
    if (!known.has(site)) {
      const node = root.namedDescendantForIndex(site.start, site.end);
      known.set(site, node !== null && isFaithful(node));
    }
    // In TypeScript, a mutant may bring a cast or an assertion of its own.
    return known.get(site)! && !/\b(as|await)\b|[\w)\]]!(?!=)/.test(edit.text);
  };
}
