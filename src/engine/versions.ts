// The texts that the engine plants.
import { groupBy } from '../model/group-by.js';
import type { Mutant } from '../model/mutant.js';
import type { ProbeSite, Target } from '../model/probe.js';
import type { Version } from '../workspace/planter.js';
import { targetOf, type Job } from './job.js';
import { probeFolder } from './run.js';

/** One version of each file that these mutants are in. */
export function perFile(
  job: Job,
  mutants: readonly Mutant[],
  textOf: (target: Target, own: Mutant[]) => string,
): Version[] {
  return [...groupBy(mutants, ({ file }) => file)].map(([path, own]) => {
    const target = targetOf(job, path);
    return { source: target.source, text: textOf(target, own) };
  });
}

/** Equal for mutants that share a site; for a mutant without one, it stands for the whole file. */
export function placeOf({ file, site }: Pick<Mutant, 'file' | 'site'>): string {
  return site ? `${site.start}-${site.end} ${file}` : file;
}

export function sitesOf(mutants: readonly Mutant[]): ProbeSite[] {
  return [...groupBy(mutants, placeOf).values()].flatMap(([first]) => first?.site ?? []);
}

/** What the probes of one run saw. An answer is absent where no probe could tell. */
export interface Sight {
  loaded?: boolean;
  ran?: boolean;
  /** The probes would have failed the run had they been unable to report, so no trap is needed. */
  certain?: boolean;
}

export interface Probed {
  versions: Version[];
  sightOf(mutant: Mutant, fired: ReadonlySet<number>): Sight;
}

/** The files with a probe at each mutant's site, and with `planted` in place if it is given. */
export function withProbes(job: Job, mutants: readonly Mutant[], planted?: Mutant): Probed {
  const keys = new Map<string, number>();
  const keyOf = (file: string, site?: ProbeSite) => {
    const place = placeOf({ file, site });
    if (!keys.has(place)) keys.set(place, keys.size);
    return keys.get(place) as number;
  };
  const versions = perFile(job, mutants, (target, own) => {
    const { path } = target.source;
    return target.probed({
      folder: probeFolder(job),
      loadKey: keyOf(path),
      probes: sitesOf(own).map((site) => ({ site, key: keyOf(path, site) })),
      edit: planted?.file === path ? planted.edit : undefined,
    });
  });
  const filesSeen = new WeakMap<ReadonlySet<number>, Set<string>>();
  return {
    versions,
    sightOf({ file, site }, fired) {
      // A file that crashes half-way through loading fires its sites, and maybe no more.
      if (!filesSeen.has(fired)) {
        const seen = mutants.filter(
          (one) => fired.has(keyOf(one.file)) || fired.has(keyOf(one.file, one.site)),
        );
        filesSeen.set(fired, new Set(seen.map((one) => one.file)));
      }
      const loaded =
        filesSeen.get(fired)?.has(file) || (targetOf(job, file).seesLoading ? false : undefined);
      if (site) return { loaded, ran: fired.has(keyOf(file, site)) };
      return { loaded };
    },
  };
}

/** Whether the code was seen to run, or at least to load where no more can be seen. */
export function isSeen({ ran, loaded }: Sight): boolean {
  return (ran ?? loaded) === true;
}
