// What `decide` answers, and the few readings of the log that its rules share.
import { fileOf, type Selection } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import type { Outcome } from '../../model/outcome.js';
import type { Entry, Evidence, Executor, Hit, Observation, Reach, Trial } from '../evidence.js';
import { memo } from '../memo.js';

export type Verdict =
  | Outcome
  /** These tests cannot judge it. `foreign`: they cannot run its language. */
  | { status: 'unassessed'; cause: string; foreign?: boolean }
  /** No verdict of this command can be trusted. */
  | { status: 'refused'; message: string; output?: string };

/** The run that a verdict still lacks. */
export interface Need extends Omit<Trial, 'mutants'> {
  /** With no mutant on. */
  control?: boolean;
  /** Others with the same need may share the run, up to this many in all. */
  company?: number;
  /** No other worker may run meanwhile. */
  alone?: boolean;
  /** Its run may settle a doubt about the command that others wait on. */
  goesFirst?: boolean;
  /** It must be run by this worker. */
  worker?: number;
  /** It only rules out a chance failure of this test, which more of its passes would do too. */
  repeats?: { test?: string };
}

export type Decision = Verdict | Need;

export const isNeed = (decision: unknown): decision is Need =>
  typeof decision === 'object' && decision !== null && 'executor' in decision;

export const isOver = ({ end }: Observation): boolean =>
  end === 'over-time' || end === 'over-memory';

/** A run of chosen tests that costs this share of the suite saves nothing over the suite itself. */
export const NEARLY_THE_SUITE = 0.7;

/** The suite, or some of its files in its place. */
export const isConfirming = ({ scope, anew = false }: Observation): boolean =>
  scope === 'suite' || anew;

const NO_HIT: Hit = { tests: new Set() };
export const hitIn = ({ hits }: Observation, mutant: Mutant): Hit => hits.get(mutant) ?? NO_HIT;

/** The last test that ran the mutant: the one in which a run died or hung. */
export const lastTestIn = (run: Observation, mutant: Mutant): string | undefined =>
  [...hitIn(run, mutant).tests].findLast(Boolean);

/** The runs in which this mutant, and no other, was on. */
export function trialsOf(mutant: Mutant, log: Evidence): Entry[] {
  return log.of(mutant).filter(({ mutants, standIn }) => mutants.length === 1 && !standIn);
}

/** The cheapest executor that can run chosen tests on this mutant. */
export const quickest = (mutant: Mutant, { baseline }: Evidence): Executor =>
  baseline.reachOf(mutant).switch ? 'warm' : 'rewritten';

export const filesOf = memo((tests: Iterable<string> & object) => [
  ...new Set([...tests].map(fileOf)),
]);

/** Its code also runs outside any test, as when it is loaded, or cannot be seen to run at all. */
export const actsOnLoading = ({ tests, ran }: Reach): boolean => tests.has('') || !ran;

/** It changes an effect for which an earlier test's may stand in. */
export const mayBeMasked = ({ effects }: Mutant): boolean =>
  effects !== undefined && (effects.globals.length > 0 || effects.others.includes('()'));

export function onlyTest(test: string, fresh: boolean): Selection {
  return { tests: [test], whole: test === fileOf(test), fresh };
}

export const wholeFile = (test: string, fresh: boolean): Selection => onlyTest(fileOf(test), fresh);

/** Half of a run that several shared, and that proved nothing. */
export const halfOf = (size: number): number => Math.ceil(size / 2);
