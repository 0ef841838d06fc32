// A survivor that skips or replaces some code unnoticed explains the gaps in that code.
import { isGap } from '../model/outcome.js';
import { countBefore, type Span } from '../model/edit.js';
import type { Status } from '../model/outcome.js';
import { forcedTo, type Placed } from './placed.js';

interface Region extends Span {
  cause: Placed;
  /** Absent for the survivor's own text. */
  branch?: 'unreached' | 'unchecked';
}

/** These ask for an input of their own, even in a branch that nothing checks. */
const DECIDING = ['branch', 'logic', 'comparison', 'guard'];

/** One condition of a link, as `owner=user`, which goes when the link goes. */
const ENTRY = /^['"]?\w+['"]?\s*([=:,]|$)/;

function explains({ cause, branch }: Region, { row, comparison }: Placed): boolean {
  if (branch === 'unreached') return true;
  if (!branch)
    return row.operator !== 'guard' || cause.row.operator !== 'guard' || ENTRY.test(row.original);
  return row.status === 'missed' && comparison === undefined && !DECIDING.includes(row.operator);
}

/** Tells whether a span holds a row with one of these statuses. */
function finder(placed: readonly Placed[], ...statuses: Status[]): (span: Span) => boolean {
  const before = [0];
  for (const { row } of placed) before.push(before.at(-1)! + Number(statuses.includes(row.status)));
  return ({ start, end }) =>
    before[countBefore(placed, end)]! > before[countBefore(placed, start)]!;
}

function skippedBranches(placed: readonly Placed[]): Region[] {
  const hasRun = finder(placed, 'caught', 'missed', 'timeout');
  return placed.flatMap((cause): Region[] => {
    const forced = forcedTo(cause.row);
    const span = forced && cause.row.operator === 'branch' ? cause.whenFalse : cause.whenTrue;
    if (!span || cause.row.status !== 'missed') return [];
    if (!hasRun(span)) return [{ ...span, cause, branch: 'unreached' }];
    // A survivor in a loop's head does not skip a body that runs.
    return forced !== undefined && cause.row.operator === 'branch'
      ? [{ ...span, cause, branch: 'unchecked' }]
      : [];
  });
}

/** Follows links to their end, and shortens them on the way. */
export function rootOf<T>(links: Map<T, T>, item: T): T {
  let root = item;
  while (links.has(root)) root = links.get(root)!;
  for (let at = item; at !== root;) {
    const next = links.get(at)!;
    links.set(at, root);
    at = next;
  }
  return root;
}

/** Links each gap to the survivor that explains it, if one does. */
export function causesOf(placed: readonly Placed[]): Map<Placed, Placed> {
  const own = placed
    .filter(({ row }) => isGap(row))
    .map((cause): Region => ({ start: cause.start, end: cause.end, cause }));
  const regions = [...skippedBranches(placed), ...own];
  const links = new Map<Placed, Placed>();
  const open: Region[] = [];
  const firstInside = new Map<Placed, Placed>();
  for (const region of regions.sort((a, b) => a.start - b.start || b.end - a.end)) {
    while (open.length > 0 && open.at(-1)!.end < region.end) open.pop();
    const [round, gap] = [open.at(-1), region.cause];
    if (!region.branch && round && explains(round, gap) && rootOf(links, round.cause) !== gap) {
      links.set(gap, round.cause);
      if (round.branch) firstInside.set(round.cause, round.cause);
    } else if (!region.branch && round?.branch && !firstInside.has(round.cause)) {
      firstInside.set(round.cause, gap);
    }
    if (gap.row.status === 'missed') open.push(region);
  }
  // A branch that holds nothing but further decisions is checked by the test of the first one.
  for (const [cause, gap] of firstInside)
    if (!links.has(gap) && rootOf(links, cause) !== gap && gap !== cause) links.set(gap, cause);
  return links;
}
