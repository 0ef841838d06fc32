// Whether the code behind a guard does more than work out a value.
import { above, childrenOf } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Code } from '../../operators/operator.js';
import { compact, mentionOf } from './shapes.js';

/** The first word of a call that reaches beyond the program's memory, even where its value is used. */
const VERBS =
  /(?:^|[.>:])_*(?:send|post|save|write|delete|remove|insert|update|create|commit|exec|execute|publish|emit|notify|charge|upload|flush|dispatch|enqueue|request|query|bulk|run|spawn|start|mkdir|unlink|drop|transaction|deliver)(?![a-z])\w*[!?]?$/;

const OPENS = /^(?:window\.)?(?:fetch|open)$/;

/** These fill a value that is being built, take a lock, or only say what is going on. */
const HARMLESS =
  /^(?!(?:self|this|session|db|repo\w*)\.)\w[\w$]*(?:\[.*\])?\.(?:append|push|push_str|add|Add|extend|sort|reverse|reserve|put|set|insert|update|setdefault|WriteString)$|\.R?(?:Lock|Unlock)$|(?:^|\.)_?(?:log|logger|logging|console)\.\w+$/;

export const LOOP =
  /^(for|foreach|enhanced_for|while)(_in|_range)?(_statement|_expression|_loop)?$/;
const COMPREHENSION = /comprehension|generator_expression/;
const CALLBACK = /lambda|arrow_function|closure|^(do_)?block_argument|^do_block$/;
const ACTION = /^(delete|send|go)_statement$/;

const firstCalleeOf = (node: Node) =>
  compact(node.text.split('(', 1)[0] ?? '').replace(/^await /, '');

/** What stands in front of a loop's body, or of a callback in its call. */
export function headOf(node: Node, { text }: Code): string {
  if (LOOP.test(node.type))
    return text.slice(node.startIndex, node.childForFieldName('body')?.startIndex ?? node.endIndex);
  let call = node.parent;
  while (call && /argument/.test(call.type)) call = call.parent;
  return text.slice(call?.startIndex ?? node.startIndex, node.startIndex);
}

/** The empty inputs, and the variables that are made of them. */
export function madeOf(subjects: readonly string[], rest: string): string[] {
  const names = new Set(subjects);
  for (const [, name = '', value = ''] of rest.matchAll(/(?<![\w$])([\w$]+) *:?=(?!=)(.*)/g))
    if ([...names].some((one) => mentionOf(one).test(value))) names.add(name);
  return [...names];
}

/** Whether a variable that is written belongs to the code round the function. */
function isOuter(name: string, write: Node, { text }: Code): boolean {
  const owner = above(write, /^(function|method|func)_|^(arrow_function|method)$/);
  if (!owner || !/^[\w$]+$/.test(name)) return false;
  const before = text.slice(owner.startIndex, write.startIndex);
  const shared = before.match(/\b(global|nonlocal|static) .*/g)?.join(' ') ?? '';
  // In Python, Ruby and PHP a first assignment makes a local.
  const declares = write.type === 'assignment' || name.startsWith('$') || name === '_';
  return mentionOf(name).test(shared) || (!declares && !mentionOf(name).test(before));
}

interface Setting {
  /** Tells a write or a call that belongs to the shortcut itself. */
  isExempt?(node: Node): boolean;
  /** What is done for each element of these is not done, since there is none. */
  empty?: readonly string[];
}

export function hasEffect(node: Node, code: Code, { isExempt, empty = [] }: Setting = {}): boolean {
  function isEffect(one: Node): boolean {
    if (ACTION.test(one.type)) return true;
    const isUnused = code.sitesAt(one, 'call').length > 0 && !code.sitesAt(one, 'returned')[0];
    if (isUnused && !HARMLESS.test(firstCalleeOf(one))) return true;
    const [call] = code.sitesAt(one, 'invocation');
    if (call) {
      const callee = compact(
        code.text.slice(one.startIndex, call.parts.arguments?.startIndex ?? one.endIndex),
      );
      const name = callee.replace(/([.>:]|^)[A-Z]/g, (letter) => letter.toLowerCase());
      if (VERBS.test(name) || OPENS.test(name)) return true;
    }
    const isWrite = /assignment|^(update_expression|inc_statement|dec_statement)$/.test(one.type);
    if (!isWrite) return false;
    const target = (one.childForFieldName('left') ?? one).text;
    return /[.@>[]/.test(target) || isOuter(target.replace(/\+\+|--/, ''), one, code);
  }
  function acts(one: Node): boolean {
    if (empty.length > 0 && COMPREHENSION.test(one.type)) return false;
    const each = /^(.+)\.(?:forEach|each\w*)\b/.exec(one.text.slice(0, 80))?.[1];
    if (each && empty.includes(each) && code.sitesAt(one, 'call').length > 0) return false;
    const repeats = LOOP.test(one.type) || CALLBACK.test(one.type);
    if (repeats && empty.some((name) => mentionOf(name).test(headOf(one, code))))
      return childrenOf(one).some((child) => child.type === 'else_clause' && acts(child));
    return (isEffect(one) && !isExempt?.(one)) || childrenOf(one).some(acts);
  }
  return acts(node);
}
