/** The files that the tests make, which no later run may read. */
import { isCheckerNotes, isInGit } from './areas.js';
import { lastSeen, type Tree } from './inventory.js';
import { upFrom } from './names.js';
import { shapeOf, type Altered } from './output.js';

/** The shapes of the paths that a run makes anew when they are missing. */
export type Leftovers = ReadonlySet<string>;

const BUILT =
  /\.([cm]?[jt]sx?|py|rb|php|go|rs|java|kt|cs|[ch](c|h|pp)?|o|a|so|dylib|dll|exe|class|jar|wasm|node)$/;
/** Making one again may ask a registry. */
const LOCK = /(^|\/)(Cargo\.lock|Gemfile\.lock|uv\.lock|go\.(work\.)?sum|[\w-]+[-.]lock\.\w+)$/;
const TOOLS_OWN =
  /(^|\/)(cover\.(out|cov)|[^/]*\.coverprofile|\.coverage[^/]*|\.nyc_output|\.hypothesis|coverage|htmlcov)(\/|$)/;
const LOG_OR_REPORT =
  /\.log$|(^|\/)(logs?(\/|$)|lcov\.|junit|coverage\.)|(report|result)[\w#.-]*\.(xml|html|tap)$/;
/** More is likely a download. */
export const MOST_BYTES = 2 ** 22;

/** It is written for people and other tools, and few tests read it. Takes a shape too. */
export const isSeldomRead = (path: string): boolean =>
  LOG_OR_REPORT.test(path) || TOOLS_OWN.test(path);

export const isNewAndPlain = ({ path, area, original }: Altered): boolean =>
  !original && !isInGit(path) && (!area || area.zone === 'output');

/** The paths written since this time that may be the tests' own: none in a new folder that holds a build or a tool's state. */
export function suspectsAmong(tree: Tree, all: readonly Altered[], since: number): Altered[] {
  const made = new Set(all.flatMap(({ path, original }) => (original ? [] : path)));
  const hasInstalled = all.some(({ area }) => area?.zone === 'packages');
  function isCostly(one: Altered): boolean {
    const entry = lastSeen(tree, one.path);
    if (!entry || !isNewAndPlain(one) || entry.kind === 'link' || entry.ctimeMs < since)
      return true;
    if (entry.kind === 'folder') return false;
    const isStamp = hasInstalled && entry.size === 0;
    const isBuilt =
      BUILT.test(one.path) ||
      isCheckerNotes(one.path) ||
      LOCK.test(one.path) ||
      (entry.mode & 0o100) > 0;
    return isStamp || isBuilt || entry.size > MOST_BYTES;
  }
  const madeAbove = (some: Altered[]) =>
    new Set(some.flatMap(({ path }) => upFrom(path).filter((one) => made.has(one))));
  const costly = all.filter(isCostly);
  const [spared, builds] = [madeAbove(costly), madeAbove(costly.filter(({ area }) => area))];
  const suspects = all.filter(
    (one) =>
      isNewAndPlain(one) &&
      !spared.has(one.path) &&
      !TOOLS_OWN.test(one.path) &&
      !upFrom(one.path).some((up) => builds.has(up)),
  );
  const bytes = suspects.reduce((sum, { path }) => sum + lastSeen(tree, path)!.size, 0);
  return bytes > 4 * MOST_BYTES ? [] : suspects;
}

/** Parts the suspects, after a run without them, into those that came back and those that must. */
export function sortOut(
  suspects: readonly Altered[],
  after: readonly Altered[],
): { leftovers: Set<string>; missing: Altered[] } {
  const back = new Set(after.filter(isNewAndPlain).map(({ path }) => shapeOf(path)));
  const missing = suspects.filter(({ path }) => !back.has(shapeOf(path)));
  const needed = new Set(missing.flatMap(({ path }) => upFrom(path).map(shapeOf)));
  const shapes = suspects.map(({ path }) => shapeOf(path));
  return { leftovers: new Set(shapes.filter((shape) => !needed.has(shape))), missing };
}
