// Guesses whether the last call of a lambda or a branch is made only for its effect. A wrong guess
// costs a build, so any sign of a value says no.
import type { Node } from '../../model/language.js';
import { childrenOf } from '../syntax.js';
import { calleeOf, field, isUsed, lastHeir, resultOf } from './flow.js';

/** Functions that need their lambda's value even when their own is dropped. */
const TAKES_VALUE =
  /^(map|flatMap|filter|remove|retain|replace|sort|compute|merge|getOr|getAnd|update|accumulate|find|first|last|single|any|all|none|count|sum|min|max|fold|reduce|associate|group|partition|take|drop|index|zip|require|check|assert|lazy|remember|factory|bean|provide|supply|then|answers|validate|setState|put(If|All)|set\w+(Provider|Factory|Supplier)|add)([A-Z]|$)|(By|If|Until|While|With|Of|Else|Filter|Predicate|Interceptor)$/;
/** Calls that make or look up a value. A capital starts a constructor, or a part of a screen. */
const GIVES_VALUE =
  /^[A-Z]|^(copy|to|as|is|has|can|get|find|load|fetch|read|parse|create|build|make|new|map|filter|contains|equals|matches|compare|plus|minus|format)([A-Z]|$)|(Of|With)$/;
const HANDLER = /^on(?!\w*(Key|Touch|Intercept|Drop|Scroll|Fling))[A-Z]/;
const COMMAND = /^(on|close|clear|reset|cancel|stop|dispose|shutdown|notify|publish|main)([A-Z]|$)/;

function isForEffect(lambda: Node): boolean {
  if (/\breturn@\w+ +[^\s}]/.test(lambda.text)) return false;
  const holder = lambda.parent!;
  if (holder.type === 'value_argument') {
    // `fold(onSuccess = …, onFailure = …)` gives what they give.
    const call = holder.parent!.parent!;
    return HANDLER.test(childrenOf(holder)[0]!.text) && !TAKES_VALUE.test(calleeOf(call));
  }
  if (holder.type !== 'annotated_lambda') return false;
  const call = holder.parent!;
  // A bare `get` is a route, and `cache.get` a look-up.
  const looksUp = calleeOf(call) === 'get' && !call.text.startsWith('get');
  return !looksUp && !TAKES_VALUE.test(calleeOf(call)) && isLikelyDropped(call);
}

/** With no type, an override has its model's, and any other function is known by its name. */
function isCommand(owner: Node): boolean {
  const [result, name] = [resultOf(owner), field(owner, 'name')];
  if (result || !name) return result === 'Unit';
  const head = owner.text.slice(0, name.startIndex - owner.startIndex);
  return COMMAND.test(name.text) && !/\boverride\b/.test(head);
}

function isLikelyDropped(node: Node): boolean {
  if (!isUsed(node)) return true;
  const holder = lastHeir(node).parent!;
  if (holder.type === 'lambda_literal') return isForEffect(holder);
  return holder.type === 'function_body' && isCommand(holder.parent!);
}

/** Whether the compiler is likely to miss the value of this call or `throw`. */
export function isNeeded(statement: Node): boolean {
  if (!isUsed(statement)) return false;
  const isAction = statement.type === 'call_expression' && !GIVES_VALUE.test(calleeOf(statement));
  return !isAction || !isLikelyDropped(statement);
}
