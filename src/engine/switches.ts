// The engine's side of the switches: the files that hold them, turning them on, reading the log.
import { fstatSync, mkdirSync, mkdtempSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../model/group-by.js';
import type { Mutant } from '../model/mutant.js';
import { isSameFile } from '../model/paths.js';
import type { Reading } from '../model/suite.js';
import type { Switch, Switched, SwitchSite } from '../model/switch.js';
import type { Version } from '../workspace/planter.js';
import type { Hit } from './evidence.js';
import { placeOf, targetOf, type Targets } from './versions.js';

/** What has been logged since the switches were last set. Tests are in the order in which they ran. */
export interface SwitchLog {
  hitOf(mutant: Mutant): Hit;
  differed(mutant: Mutant): ReadonlySet<string>;
  unknown(mutant: Mutant): ReadonlySet<string>;
  /** Its site was turned into text, and may have run where no switch reaches. */
  wasSent(mutant: Mutant): boolean;
  count: number;
  lines: number;
  lastTest?: string;
}

/** The switches as one worker's processes see them. */
export interface Slot {
  folder: string;
  /** What tells those processes which slot is theirs. Any that loses it sees slot 0. */
  env: Record<string, string>;
  /** Turns these mutants on, and all others off, and starts the log anew. */
  set(mutants: readonly Mutant[], flag?: 'watch'): void;
  /** It goes on growing until the next `set`. */
  read(): SwitchLog;
}

export interface Switches {
  versions: Version[];
  switchOf: ReadonlyMap<Mutant, Switch>;
  keyOf(mutant: Mutant): number;
  slot(number: number): Slot;
  /** The mutants that a compiler's errors point at. */
  blame(errors: Reading['errorsAt']): Mutant[];
}

const NONE: ReadonlySet<string> = new Set();
const LINE = /(\w) (\d+) ([^\n]*)\n/g;

/** Follows a log file from its present end. */
function follow(file: number) {
  let position = fstatSync(file).size;
  const entries = new Map<string, { tests: Set<string>; lines: number }>();
  const totals: Pick<SwitchLog, 'count' | 'lines' | 'lastTest'> = { count: 0, lines: 0 };
  return () => {
    const bytes = Buffer.alloc(Math.max(0, fstatSync(file).size - position));
    readSync(file, bytes, { position });
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    position += whole.length;
    for (const [, kind, key, test = ''] of whole.toString().matchAll(LINE)) {
      const entry = entries.get(`${kind} ${key}`) ?? { tests: new Set<string>(), lines: 0 };
      entries.set(`${kind} ${key}`, { tests: entry.tests.add(test), lines: entry.lines + 1 });
      if (kind === 'c') totals.count = Math.max(totals.count, Number(key));
      totals.lines++;
      totals.lastTest = test || totals.lastTest;
    }
    return { entries, ...totals };
  };
}

/** `mutants` must all be in files that can be switched. Those in `unswitched` get only a probe. */
export function writeSwitches(
  targets: Targets,
  scratch: string,
  mutants: readonly Mutant[],
  { unswitched, veiled }: { unswitched: ReadonlySet<Mutant>; veiled?: boolean },
): Switches {
  // Its own, so that what was built from other switched files cannot pass for these.
  const folder = mkdtempSync(join(scratch, 'switch'));
  const keys = new Map<Mutant | string, number>();
  const keyOf = (thing: Mutant | string) => keys.get(thing) ?? keys.set(thing, keys.size + 1).size;

  const files = new Map<string, Switched>();
  for (const [path, own] of groupBy(mutants, ({ file }) => file)) {
    const sites = [...groupBy(own, placeOf)].flatMap(([place, here]): SwitchSite[] => {
      const site = here[0]?.site;
      const keyed = here
        .filter((mutant) => !unswitched.has(mutant))
        .map((mutant) => ({ mutant, key: keyOf(mutant) }));
      return site ? [{ site, key: keyOf(place), mutants: keyed }] : [];
    });
    files.set(
      path,
      targetOf(targets, path).switched!({ folder, loadKey: keyOf(path), sites, veiled }),
    );
  }
  const switchOf = new Map([...files.values()].flatMap((file) => [...file.switches]));

  function interpret({ entries, ...totals }: ReturnType<ReturnType<typeof follow>>): SwitchLog {
    const entry = (kind: string, thing: Mutant | string) =>
      entries.get(`${kind} ${keys.get(thing)}`);
    const tests = (kind: string, thing: Mutant | string) => entry(kind, thing)?.tests ?? NONE;
    return {
      ...totals,
      hitOf(mutant) {
        const reached = tests('r', placeOf(mutant));
        const loads = entry('r', mutant.file)?.lines ?? 0;
        const ran = mutant.site && reached.size > 0;
        return { ran, loaded: ran || loads > 0, tests: mutant.site ? reached : NONE, loads };
      },
      differed: (mutant) =>
        switchOf.get(mutant)?.watch?.always ? tests('r', placeOf(mutant)) : tests('d', mutant),
      unknown: (mutant) => tests('u', mutant),
      wasSent: (mutant) => entry('t', placeOf(mutant)) !== undefined,
    };
  }

  function openSlot(number: number): Slot {
    const slot = join(folder, String(number));
    mkdirSync(slot, { recursive: true });
    const activeFile = openSync(join(slot, 'active'), 'w');
    const logFile = openSync(join(slot, 'log'), 'w+');
    // Neither is ever shortened: that waits for the disk, and would be done for each trial.
    let activeLength = 0;
    let readOn = follow(logFile);
    return {
      folder: slot,
      env: number === 0 ? {} : { BUGBAIT_SLOT: String(number) },
      set(active, flag) {
        const words = [...active.map(keyOf), flag ?? ''].join(' ');
        activeLength = writeSync(activeFile, words.padEnd(activeLength), 0);
        readOn = follow(logFile);
      },
      read: () => interpret(readOn()),
    };
  }

  const slots: Slot[] = [];
  return {
    versions: [...files].map(([path, { text }]) => ({
      source: targetOf(targets, path).source,
      text,
    })),
    switchOf,
    keyOf,
    slot: (number) => (slots[number] ??= openSlot(number)),
    blame: (errors = []) =>
      errors.flatMap(({ file, line, column }) =>
        [...files]
          .filter(([path]) => isSameFile(path, file))
          .flatMap(([, switched]) => switched.blame(line, column)),
      ),
  };
}
