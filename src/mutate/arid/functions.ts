// Functions that are left alone as a whole: hashes, output for a debugger, and what is deprecated.
import { countBefore } from '../../model/edit.js';
import type { AridReason } from '../../model/arid.js';
import { enclosing, type Node, type Site } from '../../model/language.js';
import { spanOf } from '../spans.js';
import { headOf, nameOf, type File, type Region } from './regions.js';

const BY_NAME: [AridReason, RegExp][] = [
  ['hash', /^(__hash__|hashCode|GetHashCode|hash_value)$/],
  [
    'debugging',
    /^(__(rich_)?repr__|_repr_pretty_|GoString|__debugInfo|(Get)?DebuggerDisplay|(to_?)?debug_?string|\[.*inspect\.custom.*\])$/i,
  ],
  ['capacity', /^(size_hint|__length_hint__|__sizeof__)$/],
];
/** These names are ordinary ones, except in these places. */
const BY_HEAD: [AridReason, RegExp][] = [
  ['hash', /^def hash[ \t]*[\r\n;=]|^fn hash<\w+: ?(\w+::)*Hasher>/],
  ['debugging', /^def (inspect[ \t]*[\r\n;=]|pretty_print\(\w+\)[ \t]*[\r\n])/],
];
const BY_CLASS: [AridReason, RegExp][] = [
  ['hash', /^impl\b[^{]*\bHash for |^struct (std::)?hash</],
  ['debugging', /^impl\b[^{]*\bDebug for /],
];
const TO_STRING = /^(toString|ToString|__toString|__str__|to_s|String)$/;

const find = (rules: [AridReason, RegExp][], text: string) =>
  rules.find(([, pattern]) => pattern.test(text))?.[0];

/** Text such as `Order{id=`, which names its own class and fields, is for programmers. */
function dumpsFields(head: string, owner: Site): boolean {
  if (/\b(ToStringBuilder|toStringHelper)\b/.test(head)) return true;
  return /["'`]<?(\w+) ?[{[(]/.exec(head)?.[1] === nameOf(owner) && /\w[=:]/.test(head);
}

const MARK =
  /^[ \t/*#]*(@(\w+\.)*[dD]eprecated\b|\[\[?(System\.)?(deprecated|Deprecated|Obsolete)\b)|^\/\/ Deprecated: /m;
const WRAPPER =
  /^(export_statement|variable_declarator|(lexical|variable)_declaration|pair|public_field_definition)$/;
const WARNS = /^(warnings\.)?warn\([^]*\bDeprecationWarning\b/;

function isMarkedDeprecated(text: string, { node, parts }: Site): boolean {
  if (MARK.test(text.slice(node.startIndex, parts.name!.startIndex))) return true;
  let outer = node;
  while (WRAPPER.test(outer.parent?.type ?? '')) outer = outer.parent!;
  let before: Node | null = outer.previousNamedSibling;
  for (; before && /comment|decorator|attribute_item/.test(before.type);) {
    if (MARK.test(before.text)) return true;
    before = before.previousNamedSibling;
  }
  return false;
}

export function functionRegions({ text, placed }: File): Region[] {
  const mayDeprecate = /deprecat|Obsolete/i.test(text);
  return placed('function').flatMap(({ start, end, site }): Region[] => {
    const { name: nameNode } = site.parts;
    if (!nameNode) return [];
    const [name, head] = [nameOf(site), headOf(text, { start, end }, 1000)];
    const owner = enclosing(site, 'class');
    const reason =
      find(BY_NAME, name) ??
      find(BY_HEAD, head) ??
      (owner && find(BY_CLASS, headOf(text, spanOf(owner.node)))) ??
      (owner && TO_STRING.test(name) && dumpsFields(head, owner) ? 'debugging' : undefined);
    if (reason) return [{ start, end, reason }];
    if (!mayDeprecate) return [];
    // From its name on, since a guard among its annotations still guards.
    if (isMarkedDeprecated(text, site))
      return [{ start: Math.max(start, nameNode.startIndex), end, reason: 'deprecated' }];

    // The warning itself is behaviour. One under a condition deprecates only an argument.
    const call = placed('call')[countBefore(placed('call'), start)];
    const isOutright = call && call.site.node.parent?.parent?.parent?.id === site.node.id;
    return isOutright && WARNS.test(headOf(text, call, 1000))
      ? [{ start: call.end, end, reason: 'deprecated' }]
      : [];
  });
}
