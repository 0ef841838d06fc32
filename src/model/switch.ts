/**
 * A switched file holds all of its mutants at once, each behind a run-time switch. Its runtime
 * works in `<folder>/<BUGBAIT_SLOT, or 0>/`:
 *
 * - It reads `active` when it loads, or is told to: words that are the keys of the mutants to turn
 *   on, and the flag `watch` (compare values).
 * - It appends lines `KIND KEY TEST` to `log`, once for each test. `r`: a site ran, or a file was
 *   loaded. `d`: a mutant's value differed. `u`: whether it did is unknown. `t`: a site's function
 *   was turned into text. TEST is `FILE::NAME`, `FILE`, or empty outside any test.
 * - It counts the hits of all sites since it read `active`, and appends `c COUNT TEST` at each power
 *   of two from 1,024.
 * - If it can do neither, it ends its process. So a green run proves that the log is complete.
 * - Under `watch`, Python's and JavaScript's append a line to `record` on loading, if that file exists
 *   and is under 4 MiB. It has `PID:FOLDER:WORDS:VARIABLES` for the process and for each ancestor below
 *   the one whose id is the file's first line, parted by spaces. The last three are in hexadecimal, and
 *   lists are parted by NUL. The line is empty if the way up is lost; without /proc it has no ancestors.
 * - Under `watch`, Go's, Rust's and the JVM's make the folder `waiting/PID` on loading, if they can. They
 *   then wait up to two seconds for `waiting/PID/seen`, while the engine reads the same from /proc.
 */
import type { Edit } from './edit.js';
import type { Mutant } from './mutant.js';
import type { ProbeSite } from './probe.js';

export interface SwitchSite {
  site: ProbeSite;
  key: number;
  mutants: { mutant: Mutant; key: number }[];
}

export interface Switching {
  folder: string;
  loadKey: number;
  sites: readonly SwitchSite[];
  /** Keep each variant's syntax from a checker that reads the file, where the language can. */
  veiled?: boolean;
}

/** How the probe run compares a mutant's value with the original's. */
export interface Watch {
  /** It differs whenever the site runs, so nothing is logged. */
  always?: boolean;
  /**
   * What it means when it never differs. `exact`: the mutant changes nothing. `likely`: it also
   * skips code, though no call. `weak`: it skips a call, which may have had an effect.
   */
  proof: 'exact' | 'likely' | 'weak';
  /** What the tests then lack, as a sentence. */
  hint?: string;
}

export interface Switch {
  watch?: Watch;
}

export interface Switched {
  text: string;
  /** The mutants that could be put behind a switch. */
  switches: Map<Mutant, Switch>;
  /** The mutants to take out for a compiler's error at this place in `text`. */
  blame(line: number, column: number): Mutant[];
}

export type Wrapping = readonly [before: string, after: string];

/** A site's whole text with one mutant in it. */
export interface Variant {
  key: number;
  text: string;
}

/** The runtimes know these by their positions. */
export const WATCHED_OPERATORS = [
  '<',
  '<=',
  '>',
  '>=',
  '==',
  '!=',
  '+',
  '-',
  '*',
  '/',
  '===',
  '!==',
];

/** What a mutant makes of a binary operation: another operator, or another literal operand. */
export interface Alternative {
  key: number;
  operator: number;
  left?: string;
  right?: string;
}

/** How switches are spelled in one file. Key 0 stands for none. */
export interface SwitchWriter {
  define(folder: string, loadKey: number): Edit[];
  /** Whether this mutant can be a variant of its site. A site without any still gets a `wrap`. */
  canSwitch(site: ProbeSite, mutant: Mutant): boolean;
  /** Whether its variant may keep later code in its function from compiling, as by a lost cast. */
  bearsOnLater?(mutant: Mutant): boolean;
  /** Logs the site, and runs the variant that is on instead of the original. */
  wrap(site: ProbeSite, key: number, variants: readonly Variant[]): Wrapping;
  /** Where a compiler's line and column lie in the switched text, if it counts them otherwise. */
  locate?(switched: string, line: number, column: number): [line: number, column: number];
  /** Round a condition: logs the one key when it is true, the other when it is false. */
  truth?(whenTrue: number, whenFalse: number): Wrapping;
  /** Round a value: logs the key unless it is `none`. */
  value?: { none: string; wrap(key: number): Wrapping };
  /** Takes over a binary operation, logging the alternatives that differ. */
  operation?(
    operator: number,
    alternatives: readonly Alternative[],
  ): readonly [before: string, between: string, after: string];
}
