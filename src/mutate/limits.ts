// The files that are too large to parse or to search.
import type { Node } from '../model/language.js';
import { nodesBelow } from './matches.js';

const LARGEST_FILE = 1_000_000;
/** Each link of a chain is an expression that holds all before it, and some rules read each whole. */
const DEEPEST_NESTING = 500;

export function whyTooLong(text: string): string | undefined {
  if (text.length <= LARGEST_FILE) return undefined;
  return `file longer than ${LARGEST_FILE.toLocaleString('en-US')} characters`;
}

export function whyTooDeep(root: Node): string | undefined {
  if (nodesBelow(root, DEEPEST_NESTING).length === 0) return undefined;
  return `syntax nested more than ${DEEPEST_NESTING} levels deep`;
}
