// When the tests fail only with switches or probes, finds the least code that must do without.
import type { Mutant } from '../../model/mutant.js';
import { placeOf } from '../versions.js';
import type { Demoted, Instrumented } from './instrument.js';

export type Attempt = (demoted: Demoted) => Promise<Instrumented>;

/** A compiler may stop at the first few errors, so this can take several rounds. */
const MOST_COMPILES = 8;
/** Each halving costs up to two runs of the suite. */
const MOST_HALVINGS = 4;
/** Fewer mutants than this are cheaper to rewrite than to search among. */
const WORTH_SEARCHING = 6;

const union = <T>(set: ReadonlySet<T>, more: readonly T[]) => new Set([...set, ...more]);

/** Takes the switches out that a compiler objects to. */
export async function withoutUncompilable(
  attempt: Attempt,
  first: Instrumented,
): Promise<Instrumented> {
  let last = first;
  for (let round = 0; round < MOST_COMPILES && !last.run.passed; round++) {
    const blamed = last.switching?.blame(last.run.reading.errorsAt) ?? [];
    if (blamed.length === 0) break;
    last = await attempt({ ...last.demoted, unswitched: union(last.demoted.unswitched, blamed) });
  }
  return last;
}

/** Demotes all the suspects and, if the tests then pass, ever fewer of them. */
async function search(
  suspects: readonly Mutant[],
  unitOf: (mutant: Mutant) => string,
  demote: (mutants: Mutant[]) => Promise<Instrumented>,
): Promise<Instrumented> {
  let guilty = [...suspects];
  let best = await demote(guilty);
  for (let round = 0; round < MOST_HALVINGS && best.run.passed; round++) {
    const units = [...new Set(guilty.map(unitOf))];
    if (units.length < 2 || guilty.length < WORTH_SEARCHING) break;
    const first = new Set(units.slice(0, units.length >>> 1));
    const before = best;
    for (const side of [true, false]) {
      const half = guilty.filter((one) => first.has(unitOf(one)) === side);
      const tried = await demote(half);
      if (!tried.run.passed) continue;
      [guilty, best] = [half, tried];
      break;
    }
    if (best === before) break;
  }
  return best;
}

/** How a switch runtime ends a process in which it cannot work: by its own code, or by SIGKILL. */
const RUNTIME_GAVE_UP = [97, 137];

/** A step that may hide anything failed, with no sign that a test did. */
export function mayBeChecker({ run }: Instrumented): boolean {
  const { step, reading, endedBy, code } = run;
  const isTest = reading.tests === 'failed' || endedBy || RUNTIME_GAVE_UP.includes(code);
  return step.kind === 'opaque' && !isTest;
}

/** Whether a checker may be why this mutant was demoted, and so may refuse its text too. */
export function facesChecker(mutant: Mutant, green: Instrumented, red?: Instrumented): boolean {
  if (!red || !mayBeChecker(red)) return false;
  const { unswitched, probed, bare, veiled } = green.demoted;
  // With marks, a failure before the code ran is known for what it is.
  if (!red.ranLast) return bare.has(mutant.file);
  const isDemoted = unswitched.has(mutant) || probed.has(mutant.file) || bare.has(mutant.file);
  return isDemoted || (veiled === true && !green.reachOf(mutant).switch);
}

/** Sites lose their switches first, then files get plain probes, and at last none. */
export async function demote(
  attempt: Attempt,
  mutants: readonly Mutant[],
  red: Instrumented,
  failedTest: string | undefined,
): Promise<Instrumented> {
  const { demoted } = red;
  const fileOf = ({ file }: Mutant) => file;
  if (red.switching) {
    const veiled = mayBeChecker(red) && (await attempt({ ...demoted, veiled: true }));
    if (veiled && veiled.run.passed) return veiled;
    const suspects = mutants.filter((one) =>
      failedTest ? red.reachOf(one).tests.has(failedTest) : mayBeChecker(red),
    );
    const bySite =
      suspects.length > 0 &&
      (await search(suspects, placeOf, (some) =>
        attempt({ ...demoted, unswitched: union(demoted.unswitched, some) }),
      ));
    if (bySite && bySite.run.passed) return bySite;
    const byFile = await search(mutants, fileOf, (some) =>
      attempt({ ...demoted, probed: union(demoted.probed, some.map(fileOf)) }),
    );
    if (byFile.run.passed) return byFile;
  }
  return search(mutants, fileOf, (some) =>
    attempt({ ...demoted, bare: union(demoted.bare, some.map(fileOf)) }),
  );
}

/** For the log: what lost its switches or probes. */
export function describeDemoted({ unswitched, probed }: Demoted): string[] {
  const lines = [...unswitched].map(({ file, line }) => `${file}:${line}`);
  return [...new Set([...probed, ...lines])];
}
