// Does any test run the code? A silent probe suggests not; a trap that nothing springs proves it.
import type { Mutant } from '../../model/mutant.js';
import type { Baseline, Entry, Evidence, Reach, Trial } from '../evidence.js';
import { memo } from '../memo.js';
import { placeOf } from '../versions.js';
import { halfOf, isNeed, type Decision, type Need } from './decision.js';
import { siblingsOf } from './watch.js';

type StandIn = NonNullable<Trial['standIn']>;

/** Whether a `trap` for this code stands at its file's loading. */
export const trapsLoading = ({ seesLoading, loaded }: Reach): boolean => seesLoading && !loaded;

/** Equal for mutants that one stand-in serves. */
export function standInPlace(mutant: Mutant, standIn: StandIn, reach: Reach): string {
  if (standIn === 'breakage') return `${mutant.conditional?.start} ${mutant.file}`;
  return standIn === 'trap' && trapsLoading(reach) ? mutant.file : placeOf(mutant);
}

const placesIn = memo(({ reachOf }: Baseline) =>
  memo(
    ({ mutants, standIn }: Entry) =>
      new Set(mutants.map((one) => standInPlace(one, standIn!, reachOf(one)))).size,
  ),
);

const anyProbeReports = memo(({ mutants, reachOf }: Baseline) =>
  mutants.some((one) => reachOf(one).ran || reachOf(one).loaded),
);

/** Whether the suite fails with a stand-in at this place. A shared run that fails is halved. */
function springs(mutant: Mutant, log: Evidence, standIn: StandIn, company = 1): boolean | Need {
  const runs = log.of(mutant).filter((run) => run.standIn === standIn);
  if (runs.some(({ end }) => end === 'passed')) return false;
  const sizes = runs.map(placesIn(log.baseline));
  if (sizes.filter((size) => size === 1).length > Math.min(log.flaky.size, 1)) return true;
  const most = Math.min(company, ...sizes.map(halfOf));
  return { executor: 'rewritten', scope: 'suite', standIn, company: most };
}

/** A verdict or a need, unless this platform is known to compile the mutant's region. */
export function unlessBuilt(mutant: Mutant, log: Evidence): Decision | undefined {
  const { conditional: region } = mutant;
  if (!region) return undefined;
  const ranInside = (other: Mutant) =>
    other.site &&
    other.site.start >= region.start &&
    other.site.end <= region.end &&
    log.baseline.reachOf(other).ran;
  const built =
    siblingsOf(mutant, log.baseline).some(ranInside) || springs(mutant, log, 'breakage');
  if (isNeed(built)) return built;
  const cause = 'it is not built on this platform, or with these features';
  return built ? undefined : { status: 'unassessed', cause };
}

export function unreached(mutant: Mutant, log: Evidence, loaded: boolean | undefined): Decision {
  const language = loaded ? undefined : log.baseline.foreignLanguage(mutant);
  if (language)
    return {
      status: 'unassessed',
      cause: `the test command runs no ${language} code`,
      foreign: true,
    };
  const reason = loaded === false ? 'file-not-loaded' : 'line-not-run';
  return unlessBuilt(mutant, log) ?? { status: 'unreached', reason };
}

const isSilent = ({ ran, loaded }: Reach) => ran === false || loaded === false;

/** For a mutant whose probe was silent. Nothing if a test runs its code, or may. */
export function byReach(mutant: Mutant, log: Evidence): Decision | undefined {
  const reach = log.baseline.reachOf(mutant);
  if (!isSilent(reach)) return undefined;
  const sprung = !reach.certain && springs(mutant, log, 'trap', Infinity);
  if (!sprung) return unreached(mutant, log, reach.loaded);
  if (!isNeed(sprung)) return undefined;
  // Where no probe can report, as in a container, halving would find nothing but sprung traps.
  const isHalving = log.of(mutant).filter(({ standIn }) => standIn).length > log.flaky.size;
  return isHalving && !anyProbeReports(log.baseline) ? undefined : sprung;
}

/** For a survivor that no probe saw run. Nothing if its code does run. */
export function byTraps(mutant: Mutant, log: Evidence): Decision | undefined {
  const reach = log.baseline.reachOf(mutant);
  const atLoading = trapsLoading(reach);
  const loaded = atLoading ? springs(mutant, log, 'trap') : reach.loaded;
  if (isNeed(loaded)) return loaded;
  if (loaded === false) return unreached(mutant, log, false);
  const ran = !mutant.site || springs(mutant, log, atLoading ? 'site-trap' : 'trap');
  if (isNeed(ran)) return ran;
  return ran ? undefined : unreached(mutant, log, loaded);
}
