import type { Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';

/** What binds less tightly than a non-null assertion, and so cannot be its operand. */
const LOOSER =
  /^(binary|unary|update|await|yield|ternary|(augmented_)?assignment)_expression$|^(arrow_function|type_assertion)$/;

/** The `!` in `a && b!.c`, which the TypeScript grammar reads as `(a && b)!.c`. */
export function misleading(root: Node): Span[] {
  return root
    .descendantsOfType('non_null_expression')
    .filter((node) => !node.hasError && LOOSER.test(node.firstChild?.type ?? ''))
    .map(({ endIndex }) => ({ start: endIndex - 1, end: endIndex }));
}
