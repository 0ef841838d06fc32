import type { Edit } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import { apart, between, mendBy, respell } from '../mending.js';

const respelt = mendBy([
  [/\b(allows\s+ref\s+struct)\b/dg, 'notnull'],
  // The grammar allows `#if` among a namespace's members, but not among an extension's.
  [
    new RegExp(
      String.raw`^[ \t]*(extension\s*(?:<${between('<>')}>)?\s*\(${between('()')}\)[^{};#]{0,500})\{`,
      'dgm',
    ),
    'namespace _',
  ],
  // It wants a line break after a directive.
  [/\n[ \t]*(#(?:pragma|nullable|endregion).*)$/dg],
]);

/** An `#if` with no other inside it: the directive, its first branch, and the rest. */
const BRANCH = String.raw`(?:(?![ \t]*#\s*(?:if|el|endif)).*\r?\n)*`;
const GROUP = new RegExp(
  String.raw`^([ \t]*#\s*if\b.*\r?\n)(${BRANCH})((?:[ \t]*#\s*el.*\r?\n${BRANCH})*[ \t]*#\s*endif.*)`,
  'dgm',
);
const ASIDES = new RegExp(String.raw`^[ \t]*(?:#.*|(?:\[${between('[]')}\][ \t]*)+)|\/\/.*`, 'gm');
const HEADING =
  /^\s*($|(public|private|protected|internal|static|sealed|partial|readonly|unsafe|async|override|ref|where)\b|[:,]\s*I[A-Z])/;

/** Attributes, modifiers or a signature. With other code, it would matter which branch is built. */
function isHeading(group: string): boolean {
  const code = group.replace(ASIDES, '');
  return HEADING.test(code) && !/[;{}]|=(?!\s*(null|default)\b)/.test(code);
}

/** The grammar wants whole declarations in an `#if`, so of a part it reads one branch, or none. */
function headings(read: string): Edit[] {
  return [...read.matchAll(GROUP)].flatMap(({ 0: group, 2: first, 3: rest, indices }) => {
    if (!isHeading(group)) return [];
    const keepsFirst = /^\s*#\s*el/.test(rest!) && first!.replace(ASIDES, '').trim() !== '';
    const dropped = keepsFirst ? [indices![1]!, indices![3]!] : [indices![0]!];
    return dropped.map((span) => respell(read, ...span));
  });
}

export const mend = (root: Node, read: string): Edit[] =>
  apart([...respelt(root, read), ...headings(read)]);
