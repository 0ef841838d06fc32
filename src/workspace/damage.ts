/** What was undone in the checkout, in words for the user. */
import { namePaths } from '../system/paths.js';
import type { Guard } from './guard.js';
import { keptFolder } from './kept.js';
import { parentOf } from './names.js';

/** Without the entries of folders that are among them. */
export function topmost(paths: Iterable<string>): string[] {
  const all = new Set(paths);
  const isCovered = (path: string): boolean =>
    path !== '' && (all.has(parentOf(path)) || isCovered(parentOf(path)));
  const tops = [...all].map((path) => path.replace(/^(\.git|node_modules\/[^/]+)\/.*/, '$1'));
  return [...new Set(tops)].filter((path) => !isCovered(path)).sort();
}

export function describeLoss(lost: Iterable<string>): string[] {
  const paths = topmost(lost);
  if (paths.length === 0) return [];
  return [
    `The tests overwrote or deleted ${namePaths(paths)}, which bugbait could only link to, or not read. Install your packages or build again.`,
  ];
}

export function describeDamage(
  { deleted, rewritten, added, lost }: Guard['damage'],
  state: string,
): string[] {
  const [changed, made] = [topmost([...deleted, ...rewritten]), topmost(added)];
  const did = [
    ...(changed.length > 0 ? [`changed or deleted ${namePaths(changed)}`] : []),
    ...(made.length > 0 ? [`made ${namePaths(made)}`] : []),
  ];
  const kept =
    rewritten.size + added.size > 0 ? `, and keeps what it took out in ${keptFolder(state)}` : '';
  const undone = `While mutants ran, something ${did.join(', and ')}. bugbait undid that${kept}.`;
  return [...(did.length > 0 ? [undone] : []), ...describeLoss(lost)];
}
