// The files that are too large to parse or to search.
import type { Node } from '../model/language.js';

const LARGEST_FILE = 1_000_000;
/** The time that a query takes grows much faster than the depth of the tree. */
const DEEPEST_NESTING = 500;

export function whyTooLong(text: string): string | undefined {
  if (text.length <= LARGEST_FILE) return undefined;
  return `file longer than ${LARGEST_FILE.toLocaleString('en-US')} characters`;
}

function nestsDeeperThan(root: Node, limit: number): boolean {
  let level = [root];
  for (let left = limit; left > 0 && level.length > 0; left -= 1) {
    // A node with too few descendants cannot reach the limit, which spares most of the tree.
    level = level.flatMap((node) => (node.descendantCount > left ? node.namedChildren : []));
  }
  return level.length > 0;
}

export function whyTooDeep(root: Node): string | undefined {
  if (!nestsDeeperThan(root, DEEPEST_NESTING)) return undefined;
  return `syntax nested more than ${DEEPEST_NESTING} levels deep`;
}
