// Tells the bare `return` that keeps a refused caller from the code below it.
import type { Node } from '../model/language.js';

const BODY = /^(block|statement_block|compound_statement|statement_list|then)$/;
const CHOICE = /^(if|unless)(_statement|_expression)?$/;
const LOOP = /^(enhanced_)?(for|while)/;
const LOG =
  /^([\w$@]+(\.|->|::))*[_$@]*(\w*logger|[sk]?log|logging|console|tracing)(\.|->|::)|^(e?print(ln|f)?|puts|warn|info|debug|error_log|fmt\.Print\w*)\b/i;
const NEVER_RETURNS =
  /^(raise|throw|panic|abort|die|exit|(sys|os|process|System|Environment)\.exit|[\w.]+\.fatal\w*)\b/i;
/** A promise takes only its first answer. */
const SETTLES = /^(resolve|reject)\(/;
const ERROR_CHECK = /^(err\w*|\w+Err(or)?) != nil$/;
/** With nothing to work on, the code below mostly does nothing. */
const ASKS_SIZE = /\blen\(|\.(length|size|count)\b|empty/i;
/** Bounds what is read on each side of a `return`. */
const MOST_STEPS = 5;

function stepsFrom(node: Node, side: 'previousNamedSibling' | 'nextNamedSibling'): Node[] {
  const steps: Node[] = [];
  for (let one = node[side]; one && steps.length < MOST_STEPS; one = one[side])
    if (!one.isExtra) steps.push(one);
  return steps;
}

const statementOf = (node: Node) =>
  node.parent?.type === 'expression_statement' ? node.parent : node;

export function isTellingExit(exit: Node): boolean {
  if (!exit.text.startsWith('return')) return false;
  const statement = statementOf(exit);
  let choice = statement.parent;
  while (choice && BODY.test(choice.type)) choice = choice.parent;
  if (!choice || !CHOICE.test(choice.type) || choice.childForFieldName('alternative')) return false;
  if (choice.id === statement.parent?.id) return false;
  // A `return` that is alone in its branch is the condition forced false.
  const before = stepsFrom(statement, 'previousNamedSibling').map(({ text }) => text);
  if (!before[0] || NEVER_RETURNS.test(before[0])) return false;
  const condition = choice.childForFieldName('condition')?.text ?? '';
  if (ASKS_SIZE.test(condition)) return false;
  if (ERROR_CHECK.test(condition) && before.every((step) => LOG.test(step))) return false;
  const isSettled = SETTLES.test(before[0]);
  return stepsFrom(statementOf(choice), 'nextNamedSibling').some(
    ({ type, text }) => !LOOP.test(type) && !LOG.test(text) && !(isSettled && SETTLES.test(text)),
  );
}
