// The engine's side of the switches: the files that hold them, turning them on, reading the log.
import { fstatSync, mkdirSync, mkdtempSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import type { Reading } from '../../model/suite.js';
import type { Switch, Switched, SwitchSite } from '../../model/switch.js';
import type { Version } from '../../workspace/planter.js';
import { isSameFile } from '../../model/paths.js';
import { targetOf, type Job } from '../job.js';
import { placeOf } from '../versions.js';

/** What one run logged. Each set holds tests in the order in which they ran; '' is no test. */
export interface Hits {
  ran(mutant: Mutant): ReadonlySet<string>;
  differed(mutant: Mutant): ReadonlySet<string>;
  unknown(mutant: Mutant): ReadonlySet<string>;
  loaded(file: string): ReadonlySet<string>;
  longLoop: boolean;
}

/** The switches as one set of processes sees them. */
export interface Slot {
  /** What tells those processes which slot is theirs. Any that loses it sees slot 0. */
  env: Record<string, string>;
  /** Turns these mutants on, and all others off, and starts the log anew. */
  set(mutants: readonly Mutant[], flag?: 'watch' | 'impatient'): void;
  read(): Hits;
}

/** It is also slot 0. */
export interface Board extends Slot {
  versions: Version[];
  switches: ReadonlyMap<Mutant, Switch>;
  openSlot(number: number): Slot;
  /** The mutants that a compiler's errors point at. */
  blame(errors: Reading['errorsAt']): Mutant[];
}

const NONE: ReadonlySet<string> = new Set();

function readLog(file: number, from: number): Map<string, Set<string>> {
  const bytes = Buffer.alloc(Math.max(0, fstatSync(file).size - from));
  readSync(file, bytes, { position: from });
  const logged = new Map<string, Set<string>>();
  for (const [, entry = '', test = ''] of bytes.toString().matchAll(/(\w \d+) ([^\n]*)\n/g)) {
    logged.set(entry, (logged.get(entry) ?? new Set<string>()).add(test));
  }
  return logged;
}

/** `mutants` must all be in files that can be switched. Those in `without` get only a probe. */
export function createBoard(
  job: Job,
  mutants: readonly Mutant[],
  without: ReadonlySet<Mutant> = new Set(),
): Board {
  // Its own, so that what was built from another board's files cannot pass for this one's.
  const folder = mkdtempSync(join(job.workspace.scratch, 'switch'));
  const keys = new Map<Mutant | string, number>();
  const keyOf = (thing: Mutant | string) => keys.get(thing) ?? keys.set(thing, keys.size + 1).size;

  const files = new Map<string, Switched>();
  for (const [path, own] of groupBy(mutants, ({ file }) => file)) {
    const sites = [...groupBy(own, placeOf)].flatMap(([place, here]): SwitchSite[] => {
      const site = here[0]?.site;
      const keyed = here
        .filter((mutant) => !without.has(mutant))
        .map((mutant) => ({ mutant, key: keyOf(mutant) }));
      return site ? [{ site, key: keyOf(place), mutants: keyed }] : [];
    });
    files.set(path, targetOf(job, path).switched!({ folder, loadKey: keyOf(path), sites }));
  }
  const switches = new Map([...files.values()].flatMap((file) => [...file.switches]));

  function openSlot(number: number): Slot {
    const slot = join(folder, String(number));
    mkdirSync(slot, { recursive: true });
    const activeFile = openSync(join(slot, 'active'), 'w');
    const logFile = openSync(join(slot, 'log'), 'w+');
    // Neither is ever shortened: that waits for the disk, and would be done for each trial.
    let [activeLength, logStart] = [0, 0];
    return {
      env: number === 0 ? {} : { BUGBAIT_SLOT: String(number) },
      set(active, flag) {
        const words = [...active.map(keyOf), flag ?? ''].join(' ');
        activeLength = writeSync(activeFile, words.padEnd(activeLength), 0);
        logStart = fstatSync(logFile).size;
      },
      read() {
        const logged = readLog(logFile, logStart);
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

  return {
    ...openSlot(0),
    versions: [...files].map(([path, { text }]) => ({ source: targetOf(job, path).source, text })),
    switches,
    openSlot,
    blame: (errors = []) =>
      errors.flatMap(({ file, line, column }) =>
        [...files]
          .filter(([path]) => isSameFile(path, file))
          .flatMap(([, switched]) => switched.blame(line, column)),
      ),
  };
}
