import type { Site } from '../model/language.js';
import type { Lines } from './lines.js';

const WAIVER =
  /\b(?:bugbait|wouldcatch|teeth):[ \t]*ignore(?:-(next-line|start|end))?(?![-\w])(.*)/g;

export interface Waivers {
  /** The reason given for each waived line; empty where there is none. */
  reasons: Map<number, string>;
  /** The lines of the `ignore-start` comments that nothing closes. They waive nothing. */
  unclosed: number[];
}

export function waiversOf(sites: readonly Site[], lines: Lines): Waivers {
  const reasons = new Map<number, string>();
  const unclosed: number[] = [];
  let open: { line: number; reason: string } | undefined;
  for (const { role, node } of sites) {
    if (role !== 'comment') continue;
    for (const { index, 1: kind, 2: rest = '' } of node.text.matchAll(WAIVER)) {
      const line = lines.lineAt(node.startIndex + index);
      const reason = rest
        .replace(/\*\/$/, '')
        .replace(/^[\s:,–—-]+/, '')
        .trim();
      if (kind === undefined) reasons.set(line, reason);
      // Some grammars count the line break as a part of the comment.
      else if (kind === 'next-line') reasons.set(lines.lineAt(node.endIndex - 1) + 1, reason);
      else if (kind === 'start') {
        // Blocks do not nest, so a forgotten end cannot borrow a later block's.
        if (open) unclosed.push(open.line);
        open = { line, reason };
      } else if (open) {
        for (let inside = open.line; inside <= line; inside += 1) {
          if (!reasons.has(inside)) reasons.set(inside, open.reason);
        }
        open = undefined;
      }
    }
  }
  return { reasons, unclosed: open ? [...unclosed, open.line] : unclosed };
}
