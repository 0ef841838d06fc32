import { enclosing, type Node, type Site } from '../model/language.js';
import type { Labels } from './labels.js';

/** The arithmetic sites that evidently join or repeat strings or lists. */
export function sequenceOperations({ sites, sitesAt }: Labels): Set<Site> {
  const names = new Map<Site | undefined, Set<string>>();
  for (const site of sites.filter(({ role }) => role === 'sequenceName')) {
    const scope = enclosing(site, 'function', 'class');
    names.set(scope, (names.get(scope) ?? new Set<string>()).add(site.node.text));
  }

  const found = new Set<Site>();
  function isSequence(operand: Node | undefined, site: Site): boolean {
    if (!operand) return false;
    if (sitesAt(operand, 'sequence').length > 0) return true;
    if (operand.childCount > 0) return sitesAt(operand, 'arithmetic').some((s) => found.has(s));
    for (let scope = site.outer; scope; scope = scope.outer) {
      if (scope.role === 'function' && names.get(scope)?.has(operand.text)) return true;
    }
    return names.get(undefined)?.has(operand.text) ?? false;
  }

  // Strings are never subtracted: where one seems to be, it is being used as a number.
  const operations = sites.filter(
    ({ role, parts }) => role === 'arithmetic' && !parts.operator?.text.startsWith('-'),
  );
  // Outwards, `"a" + b + c` is a string throughout; inwards, so is `a + b + "c"`.
  for (const site of operations.toReversed()) {
    if (isSequence(site.parts.left, site) || isSequence(site.parts.right, site)) found.add(site);
  }
  const isSum = ({ parts }: Site) => parts.operator?.text === '+';
  for (const site of found) {
    const { left } = site.parts;
    const [inner] = left && isSum(site) ? sitesAt(left, 'arithmetic') : [];
    if (inner && inner.node.id === left?.id && isSum(inner)) found.add(inner);
  }
  return found;
}
