// Whether the code behind a guard does more than work out a value.
import { childrenOf } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Code } from '../../operators/operator.js';
import { compact } from './shapes.js';

/** The first word of a call that reaches beyond the program's memory, even where its value is used. */
const VERBS =
  /(?:^|[.>:])_*(?:send|post|save|write|delete|remove|insert|update|create|commit|exec|execute|publish|emit|notify|charge|upload|flush|dispatch|enqueue|request|query|bulk|run|spawn|start|mkdir|unlink|drop)(?![a-z])\w*[!?]?$/;

/** These fill a value that is being built, or only say what is going on. */
const HARMLESS =
  /\.(?:append|push|push_str|add|Add|extend|sort|reverse|reserve|put|set|insert|update|setdefault|WriteString)$|(?:^|\.)_?(?:log|logger|logging|console)\.\w+$/;

const REPEATS =
  /^(for|foreach|enhanced_for|while)|comprehension|generator_expression|lambda|arrow_function|closure|^(do_)?block_argument|^do_block$/;

const calleeOf = (node: Node) => compact(node.text.split('(', 1)[0] ?? '').replace(/^await /, '');

/** `isExempt` tells a write or a call that belongs to the shortcut itself. */
export function hasEffect(
  node: Node,
  code: Code,
  { isExempt, skipsLoops }: { isExempt(node: Node): boolean; skipsLoops: boolean },
): boolean {
  function acts(one: Node): boolean {
    // What is done for each element is not done when there is none.
    if (skipsLoops && REPEATS.test(one.type)) return false;
    const callee = () => calleeOf(one);
    const isOwnValue = () => HARMLESS.test(callee()) && !/^(self|\$?this|@)/.test(callee());
    const isUnused = code.sitesAt(one, 'call').length > 0 && !code.sitesAt(one, 'returned')[0];
    if (isUnused && !isOwnValue() && !isExempt(one)) return true;
    if (code.sitesAt(one, 'invocation').length > 0 && !isExempt(one)) {
      const name = callee().replace(/([.>:]|^)[A-Z]/g, (letter) => letter.toLowerCase());
      if (VERBS.test(name)) return true;
    }
    const isWrite = /assignment|^(update_expression|inc_statement|dec_statement)$/.test(one.type);
    const target = isWrite ? (one.childForFieldName('left') ?? one).text : '';
    if (/[.@>[]/.test(target) && !isExempt(one)) return true;
    return childrenOf(one).some(acts);
  }
  return acts(node);
}
