import type { Edit } from '../../model/edit.js';
import type { Site } from '../../model/language.js';
import { lineBreaksIn } from '../syntax.js';

/** The arguments move in front of the statement, where they keep variables and imports in use. */
export function dropLink({ node, parts }: Site): Edit | undefined {
  const [receiver, list] = [parts.receiver!, parts.arguments!];
  let statement = node;
  while (statement.parent && statement.parent.type !== 'statement_list')
    statement = statement.parent;
  if (!statement.parent) return undefined;
  const cut = (from: number, to: number) =>
    statement.text.slice(from - statement.startIndex, to - statement.startIndex);
  const head = cut(statement.startIndex, receiver.endIndex);
  const declared = [...head.matchAll(/(\w+)(?:, (\w+))? :=/g)].flatMap((names) => names.slice(1));
  if (list.descendantsOfType('identifier').some(({ text }) => declared.includes(text)))
    return undefined;
  const values = list.text.slice(1, -1).replace(/\.\.\.(?=,?\s*$)/, '');
  const breaks = lineBreaksIn(cut(receiver.endIndex, list.startIndex));
  const text = `if false { _ = []interface{}{${values}}${breaks} }; ${head}`;
  return { start: statement.startIndex, end: node.endIndex, text };
}
