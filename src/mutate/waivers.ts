import type { Site } from '../model/language.js';
import type { Lines } from './lines.js';

const WAIVER = /\b(?:bugbait|wouldcatch|teeth):[ \t]*ignore(?![-\w])(.*)/g;

/** The reason given on each waived line; empty where there is none. */
export function waiversOf(sites: readonly Site[], lines: Lines): Map<number, string> {
  const waivers = new Map<number, string>();
  for (const { role, node } of sites) {
    if (role !== 'comment') continue;
    for (const { index, 1: rest = '' } of node.text.matchAll(WAIVER)) {
      const reason = rest
        .replace(/\*\/$/, '')
        .replace(/^[\s:,–—-]+/, '')
        .trim();
      waivers.set(lines.lineAt(node.startIndex + index), reason);
    }
  }
  return waivers;
}
