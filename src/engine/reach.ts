// Establishes that no test runs a mutant's code. Probes suggest it; only a trap proves it.
import type { Span } from '../model/edit.js';
import { groupBy } from '../model/group-by.js';
import type { Mutant } from '../model/mutant.js';
import type { Version } from '../workspace/planter.js';
import type { Inquiry } from './inquiry.js';
import { targetOf } from './job.js';
import { runSuite } from './run.js';
import { perFile, placeOf, sitesOf } from './versions.js';

const NOT_BUILT = 'it is not built on this platform, or with these features';

/** A pass proves that nothing set the change off. A failure gets a second chance on a flaky suite. */
async function passesWith({ job, baseline }: Inquiry, versions: Version[]): Promise<boolean> {
  const passes = async () =>
    (await runSuite(job, baseline.suite, versions, baseline.limits)).passed;
  return (await passes()) || (baseline.flaky.size > 0 && (await passes()));
}

function evidentlyBuilt({ job, baseline }: Inquiry, file: string, region: Span): boolean {
  return job.order.some(
    (other) =>
      other.file === file &&
      other.site &&
      other.site.start >= region.start &&
      other.site.end <= region.end &&
      baseline.sightOf(other).ran,
  );
}

/** Mutants in a conditional region that this platform does not compile at all. */
async function notBuilt(inquiry: Inquiry, mutants: Mutant[]): Promise<Set<Mutant>> {
  const found = new Set<Mutant>();
  const regions = groupBy(
    mutants,
    ({ file, conditional }) => conditional && `${conditional.start} ${file}`,
  );
  for (const members of regions.values()) {
    const region = members[0]?.conditional;
    if (region && evidentlyBuilt(inquiry, members[0]!.file, region)) continue;
    const versions = region && perFile(inquiry.job, members, (target) => target.broken(region));
    if (versions && (await passesWith(inquiry, versions)))
      for (const one of members) found.add(one);
  }
  return found;
}

async function recordUnreached(
  inquiry: Inquiry,
  mutants: Mutant[],
  isLoaded: (mutant: Mutant) => boolean | undefined,
): Promise<void> {
  const { job, baseline, judgement } = inquiry;
  const absent = await notBuilt(inquiry, mutants);
  for (const mutant of mutants) {
    const { language } = targetOf(job, mutant.file);
    const loaded = isLoaded(mutant);
    if (!loaded && baseline.suite.languages?.includes(language) === false) {
      judgement.unrunnable = true;
      judgement.unassessed.set(mutant, `the test command runs no ${language} code`);
    } else if (absent.has(mutant)) {
      judgement.unassessed.set(mutant, NOT_BUILT);
    } else {
      const reason = loaded === false ? 'file-not-loaded' : 'line-not-run';
      judgement.outcomes.set(mutant, { status: 'unreached', reason });
    }
  }
}

/** Settles the mutants whose probes never fired, with one run that has traps on all of them. */
export async function settleUnprobed(inquiry: Inquiry, mutants: Mutant[]): Promise<void> {
  const { job, baseline } = inquiry;
  const isLoaded = (mutant: Mutant) => baseline.sightOf(mutant).loaded;
  const silent = mutants.filter(
    (mutant) => baseline.sightOf(mutant).ran === false || isLoaded(mutant) === false,
  );
  if (silent.length === 0) return;
  const traps = perFile(job, silent, (target, own) =>
    target.trapped(own.some((mutant) => isLoaded(mutant) === false) ? 'load' : sitesOf(own)),
  );
  const certain = silent.every((mutant) => baseline.sightOf(mutant).certain);
  if (certain || (await passesWith(inquiry, traps)))
    return recordUnreached(inquiry, silent, isLoaded);
  baseline.marks = false;
  baseline.survey = undefined;
  job.host.note(
    'The tests run code where probes cannot report, as in a container, so slower traps tell which.',
  );
}

/** Tells the survivors that no probe vouches for into missed and unreached. */
export async function settleSurvivors(inquiry: Inquiry, survivors: Mutant[]): Promise<void> {
  const { job, baseline, judgement } = inquiry;
  const unproven = survivors.filter((mutant) => {
    const { ran, loaded } = baseline.sightOf(mutant);
    return !(mutant.site ? ran : loaded);
  });
  for (const [path, own] of groupBy(unproven, ({ file }) => file)) {
    const { seesLoading } = targetOf(job, path);
    const springs = async (mutants: Mutant[], where?: 'load') =>
      !(await passesWith(
        inquiry,
        perFile(job, mutants, (target) => target.trapped(where ?? sitesOf(mutants))),
      ));
    const loaded = seesLoading ? await springs(own, 'load') : undefined;
    const unreached = loaded === false ? own : [];
    for (const atSite of loaded === false ? [] : groupBy(own, placeOf).values()) {
      if (atSite[0]?.site && !(await springs(atSite))) unreached.push(...atSite);
    }
    for (const mutant of own)
      if (!unreached.includes(mutant)) judgement.outcomes.set(mutant, { status: 'missed' });
    await recordUnreached(inquiry, unreached, () => loaded);
  }
  for (const mutant of survivors)
    if (!unproven.includes(mutant)) judgement.outcomes.set(mutant, { status: 'missed' });
}

/** Takes back the missed constants that this platform may not even build, and gives them. */
export function withdrawSiteless({ judgement }: Inquiry, mutants: Mutant[]): Mutant[] {
  const doubtful = mutants.filter(
    (one) => !one.site && one.conditional && judgement.outcomes.get(one)?.status === 'missed',
  );
  for (const mutant of doubtful) judgement.outcomes.delete(mutant);
  return doubtful;
}

/** No probe or trap stands for a constant, but one that is not even built was not missed. */
export async function settleSiteless(inquiry: Inquiry, mutants: Mutant[]): Promise<void> {
  const { outcomes, unassessed } = inquiry.judgement;
  const doubtful = withdrawSiteless(inquiry, mutants);
  const absent = await notBuilt(inquiry, doubtful);
  for (const mutant of doubtful) {
    if (absent.has(mutant)) unassessed.set(mutant, NOT_BUILT);
    else outcomes.set(mutant, { status: 'missed' });
  }
}
