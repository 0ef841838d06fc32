import { insert, type Edit } from '../../model/edit.js';
import type { Node, Pattern, Rewrite, Site } from '../../model/language.js';
import { keepingAll, receiverAlone } from '../links.js';
import { lineBreaksIn, perNode } from '../syntax.js';

const COMPOUND = /_definition$|^(if|for|while|try|with|match)_statement$/;
const STUB = /^(pass|\.\.\.|return( None)?)$/;

export const isCompound = ({ type }: Node): boolean => COMPOUND.test(type);

/** For each name in a file, what follows it after a dot. */
const membersIn = perNode((root) => {
  const members = new Map<string, Set<string>>();
  for (const [, name = '', member = ''] of root.text.matchAll(/\b(\w+)\.(?=(\w+))/g))
    members.set(name, (members.get(name) ?? new Set<string>()).add(member));
  return members;
});

/** The names of the methods that are used with a pattern, as far as its file shows. */
function usesOf(call: Node): string[] {
  const method = call.childForFieldName('function')?.lastChild?.text ?? '';
  if (method !== 'compile') return [method];
  const holder = call.parent;
  if (holder?.type === 'attribute') return [holder.lastChild?.text ?? ''];
  const [name] = /\w+$/.exec(holder?.childForFieldName('left')?.text ?? '') ?? [];
  return name ? [...(membersIn(call.tree.rootNode).get(name) ?? [])] : [];
}

export function patternIn(node: Node): Pattern | undefined {
  const [opening, closing] = [node.firstChild, node.lastChild];
  let call = node.parent;
  while (call && call.type !== 'call') call = call.parent;
  if (!opening || !closing || !call || /[ft]/i.test(opening.text)) return undefined;
  const uses = usesOf(call);
  // With no use in sight, `match` is the likeliest, and a doubtful mutant is worse than none.
  const anchored = uses.includes('fullmatch') ? 'both' : 'start';
  const isAnchored = uses.every((use) => /match$|^pattern$/.test(use));
  return {
    start: opening.endIndex,
    end: closing.startIndex,
    escaped: !/r/i.test(opening.text),
    verbose: /\.(X|VERBOSE)\b/.test(call.text),
    anchored: isAnchored ? anchored : undefined,
    onlyTested: /^(if_\w+|elif_clause|not_operator|comparison_operator)$/.test(call.parent!.type),
  };
}

/** A Django manager, as in `Task.objects`, is no query until one of its methods is called. */
export function dropLink(site: Site): Edit {
  const { receiver, name, arguments: list } = site.parts;
  const mayBeManager =
    receiver!.type === 'attribute' &&
    /^(filter|exclude)$/.test(name!.text) &&
    (/(objects|_set)$/.test(receiver!.text) || /^\(\s*(\w+=|\*\*|~?Q\()/.test(list!.text));
  return mayBeManager ? keepingAll(list!, '') : receiverAlone(site);
}

export function emptyString({ firstChild, lastChild }: Node): string | undefined {
  if (!firstChild || !lastChild || /[ft]/i.test(firstChild.text)) return undefined;
  return firstChild.text + lastChild.text;
}

/** The site is the first statement after any docstring, which is where a probe can go. */
export function emptyBody({ node, parts: { block } }: Site): Rewrite | undefined {
  const isDocstring = node.type === 'expression_statement' && node.firstChild?.type === 'string';
  const last = block?.namedChildren.findLast((child) => !child.isExtra);
  if (!last || isDocstring || STUB.test(node.text)) return undefined;
  const shown = { start: node.startIndex, end: last.endIndex, text: 'return' };
  if (!isCompound(node)) return { shown, written: insert(shown.start, 'return; ') };
  // Nothing can precede a compound statement on its line. A generator must stay one.
  const exit = node.descendantsOfType('yield').length > 0 ? 'return; yield' : 'return';
  const text = exit + lineBreaksIn(node.text);
  return { shown, written: { start: shown.start, end: node.endIndex, text } };
}
