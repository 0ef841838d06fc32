import type { Edit } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import { apart, between, mendBy, respell } from '../mending.js';

/** What binds less tightly than a non-null assertion, and so cannot be its operand. */
const LOOSER =
  /^(binary|unary|update|await|yield|ternary|(augmented_)?assignment)_expression$|^(arrow_function|type_assertion)$/;

const isComparison = ({ type, parent }: Node) =>
  type === '<' && /^(binary|instantiation)_expression$|^ERROR$/.test(parent?.type ?? '');

const misread = mendBy([
  // A declaration, which is taken for an assignment.
  [
    /\b((?:await +)?using) +[\w$]+ *[=:]/dg,
    (_, { type }) => (/^(await|using|identifier)$/.test(type) ? 'const' : undefined),
  ],
  // Type arguments that are taken for two comparisons.
  [
    new RegExp(`[\\w$)](<${between('<>')}>(?=\`)|<typeof import\\([^()]*\\)>)`, 'dg'),
    (found, node) => (isComparison(node) && !/`|&&|\|\|/.test(found) ? '' : undefined),
  ],
]);

export function misleading(root: Node, read: string): Edit[] {
  // The `!` in `a && b!.c`, which the TypeScript grammar reads as `(a && b)!.c`.
  const assertions = root
    .descendantsOfType('non_null_expression')
    .filter((node) => !node.hasError && LOOSER.test(node.firstChild?.type ?? ''))
    .map(({ endIndex }) => respell(read, endIndex - 1, endIndex));
  return apart([...assertions, ...misread(root, read)]);
}
