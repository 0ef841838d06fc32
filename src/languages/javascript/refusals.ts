import type { Node, Site } from '../../model/language.js';
import { perNode } from '../syntax.js';
import { startsStatement } from './spellings.js';

/** The value whose type a clause narrows. */
const NARROWS =
  /^!*\(?(?:typeof ([\w$.]+) |Array\.isArray\(([\w$.]+)\)|['"]\w+['"] in ([\w$.]+)|([\w$.[\]]+)(?:$| instanceof | [!=]==? (?:null|undefined)$))/;
const FLAG = /(^|\.)(is|has|can|should)[A-Z]\w*$/;
const LOOK_AHEAD = 1000;

const flagsIn = perNode(({ text }) => {
  const declared = text.matchAll(/\b(\w+)(?:\??: boolean| = (?:true|false))\b/g);
  return new Set([...declared].map(([, name]) => name));
});

/** A bracket at a statement's start would continue a line that has no semicolon. */
export const refuses = ({ role, node }: Site): boolean =>
  role === 'clause' && startsStatement(node);

/** Whether the code that a clause guards uses the value that it narrows, so the compiler needs it. */
function narrows(clause: Node): boolean {
  const subject = NARROWS.exec(clause.text)?.slice(1).find(Boolean);
  if (!subject || FLAG.test(subject) || flagsIn(clause.tree.rootNode).has(subject)) return false;
  let scope = clause;
  while (/^(binary|parenthesized|unary)_expression$/.test(scope.parent?.type ?? ''))
    scope = scope.parent!;
  if (/^(if_statement|ternary_expression)$/.test(scope.parent?.type ?? '')) scope = scope.parent!;
  // What an early exit rules out holds for the rest of its block.
  const exits = scope.type === 'if_statement' && clause.parent?.child(1)?.type === '||';
  if (exits) scope = scope.parent ?? scope;
  const from = clause.endIndex - scope.startIndex;
  const uses = scope.text.slice(from, from + LOOK_AHEAD).split(subject);
  return uses
    .slice(1)
    .some((after, index) => !/[\w$.]$/.test(uses[index]!) && !/^[\w$]/.test(after));
}

export const refusesTyped = (site: Site): boolean =>
  refuses(site) || (site.role === 'clause' && narrows(site.node));
