// Defences against a missing value, where a type rules that out or nothing says that it happens.
import { above, childrenOf, perNode } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import { spanOf } from '../spans.js';
import { headOf, type File, type Region } from './regions.js';

const NEUTRAL =
  /^(0(\.0)?|''|""|``|\[\]|\{\}|\(\)|false|null|undefined|[sS]tring\.Empty|array\(\))$/;
const MAY_BE_NONE =
  /\?|\b(null|undefined|void|any|unknown|mixed|None|Any|Option|Optional|Maybe\w*|Nullable|Partial|ReactNode|typeof|[A-Z])\b|\[['"]/;
/** Finding nothing is an ordinary result of these. */
const LOOKS_UP = /\b(get\w*|find\w*|match|exec|pop|shift|at|\w+OrDefault)\(|\benv\b|['"]\]$/i;

/** The declared type of each parameter or member. `?` stands for one that may be left out. */
const typesIn = perNode((list: Node) => {
  const types = new Map<string, Node | '?' | undefined>();
  for (const entry of childrenOf(list)) {
    const name = entry.childForFieldName('pattern') ?? entry.childForFieldName('name');
    const given = entry.childForFieldName('value') ?? entry.childForFieldName('default_value');
    const isOptional =
      entry.children.some(({ type }) => type === '?') || /^(None|null)$/.test(given?.text ?? '');
    const type = entry.childForFieldName('type') ?? undefined;
    types.set((name ?? entry.firstNamedChild ?? entry).text, isOptional ? '?' : type);
  }
  return types;
});

function typeReader({ nodes }: File): (node: Node) => string | undefined {
  const named = new Map<string | undefined, Node | null>();
  for (const node of [...nodes('interface_declaration'), ...nodes('type_alias_declaration')]) {
    const meaning = node.childForFieldName('body') ?? node.childForFieldName('value');
    named.set(node.childForFieldName('name')?.text, meaning);
  }
  const resolve = (type: Node) => {
    const inner = type.type === 'type_annotation' ? type.firstNamedChild! : type;
    return named.get(inner.text) ?? inner;
  };
  const hasMembers = ({ type }: Node) => /^(interface_body|object_type|class_body)$/.test(type);

  function typeOf(node: Node): Node | '?' | undefined {
    if (node.type === 'this') return above(node, /^class_body$/);
    if (node.type === 'member_expression') {
      const owner = typeOf(node.childForFieldName('object')!);
      if (!owner || owner === '?' || !hasMembers(resolve(owner))) return undefined;
      return typesIn(resolve(owner)).get(node.childForFieldName('property')!.text);
    }
    if (!/^(identifier|variable_name)$/.test(node.type)) return undefined;
    for (let outer = node.parent; outer; outer = outer.parent) {
      if (!/function|method|lambda/.test(outer.type)) continue;
      if (outer.childForFieldName('parameter')?.text === node.text) return undefined;
      const list = outer.childForFieldName('parameters');
      if (list && typesIn(list).has(node.text)) return typesIn(list).get(node.text);
    }
    return undefined;
  }
  return (node) => {
    const type = node.endIndex - node.startIndex > 200 ? undefined : typeOf(node);
    if (!type || type === '?') return type;
    return hasMembers(resolve(type)) ? 'object' : resolve(type).text;
  };
}

export function fallbackRegions(file: File): Region[] {
  const { text, placed } = file;
  const ors = placed('logic').filter(({ site }) => /^(or|\|\|)$/.test(site.parts.operator!.type));
  if (placed('optional').length + placed('fallback').length + ors.length === 0) return [];
  const typeOf = typeReader(file);
  // Without nullable annotations, any reference in C# may be null.
  const trustsTypes =
    file.nodes('compilation_unit').length === 0 || text.includes('#nullable enable');
  const isCertain = (node: Node) => trustsTypes && !MAY_BE_NONE.test(typeOf(node) ?? '?');
  const isNeutral = (node: Node) => NEUTRAL.test(headOf(text, spanOf(node), 20));
  const optionalNames = new Set(
    [...text.matchAll(/\b(\w+)(?:\?:|: [\w<>[\]]{1,80} \| (?:null|undefined))|\w\? (\w+) \{/g)].map(
      ([, name, property]) => name ?? property,
    ),
  );
  function isExpected(node: Node): boolean {
    const tail = text.slice(Math.max(node.startIndex, node.endIndex - 200), node.endIndex);
    const names = tail.match(/\w+(?=\?\.|$)/g) ?? [];
    const isDeclared = MAY_BE_NONE.test(typeOf(node) ?? '');
    // In `(counts[key] ?? 0) + 1`, the first time is the ordinary one.
    const isTally = /^ \?\? 0\) [+-]/.test(text.slice(node.endIndex, node.endIndex + 10));
    return (
      isDeclared || isTally || LOOKS_UP.test(tail) || names.some((name) => optionalNames.has(name))
    );
  }

  const regions: Region[] = [];
  const reason = 'defensive';
  for (const { start, end, site } of placed('optional')) {
    const value = site.node.firstNamedChild;
    // React has set a ref by the time that a handler or an effect runs.
    if (value && (isCertain(value) || /[rR]ef\.current$/.test(headOf(text, spanOf(value)))))
      regions.push({ start, end, reason, site });
  }
  for (const { start, end, site } of placed('fallback')) {
    const { left, right } = site.parts;
    // Rust's `unwrap_or` is given an option, and Ruby has no type that could say otherwise.
    if (!left || !right || !text.slice(left.endIndex, right.startIndex).includes('??')) continue;
    // Spreading nothing into an object adds nothing.
    const isSpread = right.text === '{}' && site.node.parent?.parent?.type === 'spread_element';
    if (isCertain(left) || isSpread || (isNeutral(right) && !isExpected(left)))
      regions.push({ start, end, reason, site }, { ...spanOf(right), reason });
  }
  // `or` also replaces a zero or an empty value, so only a neutral default is ruled out by a type.
  for (const { site } of ors) {
    const [left, right] = [site.node.firstNamedChild, site.node.lastNamedChild];
    if (left && right && isNeutral(right) && isCertain(left))
      regions.push({ ...spanOf(right), reason });
  }
  return regions;
}
