// The engine's side of the switches: the files that hold them, turning them on, reading the log.
import { ftruncateSync, mkdirSync, mkdtempSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Mutant } from '../../model/mutant.js';
import type { Switch, SwitchSite } from '../../model/switch.js';
import type { Version } from '../../system/planter.js';
import { groupBy, targetOf, type Job } from '../job.js';
import { placeOf } from '../versions.js';

/** What one run logged. Each set holds tests in the order in which they ran; '' is no test. */
export interface Hits {
  ran(mutant: Mutant): ReadonlySet<string>;
  differed(mutant: Mutant): ReadonlySet<string>;
  unknown(mutant: Mutant): ReadonlySet<string>;
  loaded(file: string): ReadonlySet<string>;
  longLoop: boolean;
}

export interface Board {
  versions: Version[];
  switches: ReadonlyMap<Mutant, Switch>;
  /** Turns these mutants on, and all others off, and empties the log. */
  set(mutants: readonly Mutant[], flag?: 'watch' | 'impatient'): void;
  read(): Hits;
}

const NONE: ReadonlySet<string> = new Set();

/** `mutants` must all be in files that can be switched. */
export function createBoard(job: Job, mutants: readonly Mutant[]): Board {
  // Its own, so that what was built from another board's files cannot pass for this one's.
  const folder = mkdtempSync(join(job.workspace.scratch, 'switch'));
  const slot = join(folder, '0');
  mkdirSync(slot, { recursive: true });
  // They stay open, as ext4 flushes a file that is emptied and closed, and this is done per trial.
  const activeFile = openSync(join(slot, 'active'), 'w');
  const logFile = openSync(join(slot, 'log'), 'w');
  const keys = new Map<Mutant | string, number>();
  const keyOf = (thing: Mutant | string) =>
    keys.get(thing) ?? (keys.set(thing, keys.size + 1), keys.size);
  const switches = new Map<Mutant, Switch>();

  const versions = [...groupBy(mutants, ({ file }) => file)].map(([path, own]) => {
    const sites = [...groupBy(own, placeOf)].flatMap(([place, here]): SwitchSite[] => {
      const site = here[0]?.site;
      return site
        ? [
            {
              site,
              key: keyOf(place),
              mutants: here.map((mutant) => ({ mutant, key: keyOf(mutant) })),
            },
          ]
        : [];
    });
    const { source, switched } = targetOf(job, path);
    const result = switched!({ folder, loadKey: keyOf(path), sites });
    for (const [mutant, how] of result.switches) switches.set(mutant, how);
    return { source, text: result.text };
  });

  return {
    versions,
    switches,
    set(active, flag) {
      for (const file of [activeFile, logFile]) ftruncateSync(file);
      writeSync(activeFile, [...active.map(keyOf), flag ?? ''].join(' '), 0);
    },
    read() {
      const logged = new Map<string, Set<string>>();
      for (const [, entry = '', test = ''] of readFileSync(join(slot, 'log'), 'utf8').matchAll(
        /(\w \d+) ([^\n]*)\n/g,
      )) {
        logged.set(entry, (logged.get(entry) ?? new Set<string>()).add(test));
      }
      const tests = (kind: string, thing: Mutant | string) =>
        logged.get(`${kind} ${keys.get(thing)}`) ?? NONE;
      return {
        ran: (mutant) => tests('r', placeOf(mutant)),
        differed: (mutant) =>
          switches.get(mutant)?.watch?.always ? tests('r', placeOf(mutant)) : tests('d', mutant),
        unknown: (mutant) => tests('u', mutant),
        loaded: (file) => tests('r', file),
        longLoop: [...logged.keys()].some((entry) => entry.startsWith('e')),
      };
    },
  };
}
