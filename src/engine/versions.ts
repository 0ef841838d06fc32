// The texts that the engine plants.
import { groupBy } from '../model/group-by.js';
import type { Mutant } from '../model/mutant.js';
import type { ProbeSite, Target } from '../model/probe.js';
import type { Version } from '../workspace/planter.js';

export type Targets = ReadonlyMap<string, Target>;

export function targetOf(targets: Targets, path: string): Target {
  const target = targets.get(path);
  if (!target) throw new Error(`${path} was not planned.`);
  return target;
}

/** One version of each file that these mutants are in. */
export function perFile(
  targets: Targets,
  mutants: readonly Mutant[],
  textOf: (target: Target, own: Mutant[]) => string,
): Version[] {
  return [...groupBy(mutants, ({ file }) => file)].map(([path, own]) => {
    const target = targetOf(targets, path);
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

export interface Probed {
  versions: Version[];
  /** What these fired keys say of each mutant's code. An answer is absent where no probe could tell. */
  read(fired: ReadonlySet<number>): (mutant: Mutant) => { loaded?: boolean; ran?: boolean };
}

/** The files with a probe at each mutant's site, and with `planted` in place if it is given. */
export function withProbes(
  targets: Targets,
  folder: string,
  mutants: readonly Mutant[],
  planted?: Mutant,
): Probed {
  const keys = new Map<string, number>();
  const keyOf = (file: string, site?: ProbeSite) => {
    const place = placeOf({ file, site });
    if (!keys.has(place)) keys.set(place, keys.size);
    return keys.get(place) as number;
  };
  const versions = perFile(targets, mutants, (target, own) => {
    const { path } = target.source;
    return target.probed({
      folder,
      loadKey: keyOf(path),
      probes: sitesOf(own).map((site) => ({ site, key: keyOf(path, site) })),
      edit: planted?.file === path ? planted.edit : undefined,
    });
  });
  return {
    versions,
    read(fired) {
      const hasRun = ({ file, site }: Mutant) => fired.has(keyOf(file, site));
      // A file that crashes half-way through loading fires its sites, and maybe no more.
      const seen = mutants.filter((one) => fired.has(keyOf(one.file)) || hasRun(one));
      const files = new Set(seen.map(({ file }) => file));
      return (mutant) => ({
        loaded:
          files.has(mutant.file) ||
          (targetOf(targets, mutant.file).seesLoading ? false : undefined),
        ran: mutant.site && hasRun(mutant),
      });
    },
  };
}
