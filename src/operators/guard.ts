import type { Span } from '../model/edit.js';
import type { Node, Rewrite, Site } from '../model/language.js';
import { remove } from './deletion.js';
import { isGuardEntry, narrowsFurther } from './guard-entries.js';
import { isGuard } from './guard-names.js';
import type { Code, Operator } from './operator.js';

/** Modules whose `filter` or `where` is a function, and objects whose own method it is. */
const NO_COLLECTION =
  /^(_|R|lo|lodash|async|np|numpy|jnp|torch|tf|xr|pl|pc|fnmatch|register|self|cls|\$?this|super(\(\))?)$/;
/** Filters that only keep out what a type or a later step could not take. */
const ONLY_TIDIES =
  /^\((Boolean|Objects::nonNull|Optional::isPresent|\(?(\w+)\)? [-=]> (!!\2|\2|\2 !==? (null|undefined)))\)$|^\(\s*\([^()]*\): \w+ is /;

function blank(text: string, span: Span): Rewrite {
  const breaks = text.slice(span.start, span.end).replace(/[^\r\n]/g, '');
  return { shown: { ...span, text: '' }, written: { ...span, text: breaks } };
}

/** An attribute goes with its brackets, or with a comma where it shares them. */
function extentOf(node: Node, list: Node | undefined): Span {
  const [before, after] = [node.previousSibling, node.nextSibling];
  if (list && after?.type === ',') return { start: node.startIndex, end: after.endIndex };
  if (list && before?.type === ',') return { start: before.startIndex, end: node.endIndex };
  const whole = list ?? node;
  const last = whole.children.findLast(({ isExtra }) => !isExtra) ?? whole;
  return { start: whole.startIndex, end: last.endIndex };
}

/** A comma before the entry stays, as it may end the line above and is allowed at a list's end. */
function removeEntry(entry: Node, text: string): Rewrite[] {
  let after = entry.nextSibling;
  while (after?.isExtra) after = after.nextSibling;
  const end = (after?.type === ',' ? after : entry).endIndex;
  return [blank(text, { start: entry.startIndex, end })];
}

function removeDecorator(site: Site, code: Code): Rewrite[] {
  const { node, parts } = site;
  if (parts.among) return isGuardEntry(node, parts.among) ? removeEntry(node, code.text) : [];
  if (!isGuard(node.text)) return [];
  return parts.statement ? remove(site, code) : [blank(code.text, extentOf(node, parts.list))];
}

function dropLink(site: Site, { text, spelling, sitesAt }: Code): Rewrite[] {
  const { node, parts } = site;
  if (parts.among) return narrowsFurther(node) ? removeEntry(node, text) : [];
  const { receiver, name } = parts;
  // A call whose value is unused is `deletion`'s.
  if (!receiver || !name || sitesAt(node, 'call').length > 0) return [];
  const isShort = receiver.endIndex - receiver.startIndex < 10;
  if (isShort && NO_COLLECTION.test(receiver.text)) return [];
  if (ONLY_TIDIES.test(text.slice(name.endIndex, node.endIndex))) return [];
  const start = name.previousSibling?.startIndex ?? receiver.endIndex;
  // Where the dot ends the line above, the mutant still belongs to the line of its name.
  const trails = text.slice(start, name.startIndex).includes('\n') && text[node.endIndex] === '.';
  const plain = blank(text, { start, end: node.endIndex });
  const shown = trails ? { start: name.startIndex, end: node.endIndex + 1, text: '' } : plain.shown;
  const written = spelling.dropLink ? spelling.dropLink(site, plain.written!) : plain.written;
  return written ? [{ shown, written }] : [];
}

/** A site with the part `among` is one entry of that list. */
export const guard: Operator = {
  name: 'guard',
  rewrites: { decorator: removeDecorator, link: dropLink },
};
