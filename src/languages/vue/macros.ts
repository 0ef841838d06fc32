// Compiler macros: calls that the compiler replaces, and whose arguments it moves out of `setup`.
import type { Node } from '../../model/language.js';

const HOISTING = 'defineProps withDefaults defineEmits defineModel defineOptions'.split(' ');
const anyOf = (names: string[]) => names.map((name) => `"${name}"`).join(' ');
const MACROS = anyOf([...HOISTING, 'defineExpose', 'defineSlots']);

const CHECK = '[(pair key: (_) @_key) (method_definition name: (_) @_key)] @arid.wiring';
const IS_CHECK = '(#any-of? @_key "required" "validator")';

export const query = String.raw`
((call_expression function: (identifier) @_name) @keep.deletion @keep.probe (#any-of? @_name ${MACROS}))
; Build tools take these out of the file.
((call_expression function: (identifier) @_name) @static @keep.deletion
  (#any-of? @_name "defineOptions" "definePage" "definePageMeta" "defineRouteRules"))
; Vue only warns of a prop that is missing or invalid, or of an invalid event, and only in development.
((pair key: (_) @_name value: (object (pair value: (object ${CHECK}))))
  (#eq? @_name "props") ${IS_CHECK})
((call_expression function: (identifier) @_name arguments: (arguments (object (pair value: (object ${CHECK})))))
  (#eq? @_name "defineProps") ${IS_CHECK})
((call_expression function: (identifier) @_name arguments: (arguments (object ${CHECK})))
  (#eq? @_name "defineModel") ${IS_CHECK})
((call_expression function: (identifier) @_name arguments: (_) @arid.wiring) (#eq? @_name "defineEmits"))
`;

/** The call of a macro that a top-level statement makes, with the pattern that takes its result. */
export function macroUses(root: Node): { name: string; call: Node; whole: Node }[] {
  return root.namedChildren
    .flatMap((statement) => statement.namedChildren)
    .flatMap((whole) => {
      const call = whole.childForFieldName('value') ?? whole;
      const name = call.childForFieldName('function')?.text ?? '';
      return HOISTING.includes(name) ? [{ name, call, whole }] : [];
    });
}

const NAMES = ['identifier', 'shorthand_property_identifier'];

const isConstant = (declarator: Node) =>
  declarator.childForFieldName('value')?.descendantsOfType(NAMES).length === 0;

/** The declarations that macros use. The compiler allows that only while they are plain literals. */
export function constantsOfMacros(root: Node): Node[] {
  const used = new Set(
    macroUses(root)
      .flatMap(({ whole }) => whole.descendantsOfType(NAMES))
      .filter(({ parent }) => parent?.type !== 'type_query')
      .map(({ text }) => text),
  );
  const isUsed = (node: Node) => used.has(node.childForFieldName('name')?.text ?? '');
  return root.namedChildren.filter((statement) =>
    statement.type === 'lexical_declaration'
      ? statement.namedChildren.some((one) => isUsed(one) && isConstant(one))
      : statement.type === 'enum_declaration' && isUsed(statement),
  );
}
