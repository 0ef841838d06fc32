// Where `a or b` is evidently an answer of yes or no, though nothing there tests it.
import { enclosing, type Node, type Site } from '../model/language.js';

const PREDICATE = /^[_#]*(is|has|can|may|should)(_\w|[A-Z]|$)|\?$/;
const SELECTS =
  /(^|\.)(filter|find(Last)?(Index)?|some|every|select|reject|find_all|detect|(any|all|none)\??)$/;
const FUNCTION = /function|^(lambda|(singleton_)?method|method_definition|do_block)$/;
/** What lies between a value and the function whose last or only expression it is. */
const PASSES_ON = /^(parenthesized_\w+|body_statement|block_body|boolean_operator)$/;

const isLast = (node: Node) =>
  node.parent?.namedChildren.findLast(({ isExtra }) => !isExtra)?.id === node.id;
/** Ruby's braces, where Python has a block of statements. */
const isFunction = ({ type, parent }: Node) =>
  FUNCTION.test(type) || (type === 'block' && parent?.type === 'call');

/** The function or generator that gives this value. */
function giverOf(node: Node): Node | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  const isOperand = /^(&&|\|\||and|or)$/.test(parent.childForFieldName('operator')?.type ?? '');
  if (isOperand || (PASSES_ON.test(parent.type) && isLast(node))) return giverOf(parent);
  if (parent.childForFieldName('body')?.id === node.id) return parent;
  if (parent.type !== 'return_statement' && parent.parent?.type !== 'return') return undefined;
  let outer = parent.parent;
  while (outer && !isFunction(outer)) outer = outer.parent;
  return outer ?? undefined;
}

export function isVerdict(site: Site, whole: Node): boolean {
  const giver = giverOf(whole);
  if (!giver) return false;
  const named = enclosing(site, 'function');
  if (named?.node.id === giver.id && named.parts.name) return PREDICATE.test(named.parts.name.text);
  const call = /^argument/.test(giver.parent?.type ?? '') ? giver.parent!.parent : giver.parent;
  const callee = call?.childForFieldName('function') ?? call?.childForFieldName('method');
  return SELECTS.test((callee?.lastNamedChild ?? callee)?.text ?? '');
}
