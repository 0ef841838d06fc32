// What the scheduler is asked for, and the kinds of need that it tells apart.
import type { Mutant } from '../../model/mutant.js';
import { isNeed, type Decision, type Need } from '../decide/decision.js';
import type { Trial } from '../evidence.js';

export interface Round {
  mutants: readonly Mutant[];
  decide(mutant: Mutant): Decision;
  /** Whether it may have runs of the whole command to itself. Asked before each. */
  affords(mutant: Mutant): boolean;
  /** It needs no more runs of its own. */
  onTried(mutant: Mutant): void;
}

/** In the order in which they are served. */
export const KINDS = ['tests', 'shared', 'switched', 'rewritten', 'stand-in', 'control'] as const;
export type Kind = (typeof KINDS)[number];

export interface Pending {
  mutant: Mutant;
  need: Need;
  kind: Kind;
}

function kindOf({ executor, scope, control, standIn, company = 1, from }: Need): Kind {
  if (executor === 'warm' || executor === 'selected') return company > 1 ? 'shared' : 'tests';
  if (standIn) return 'stand-in';
  if (control && scope === 'suite' && !from) return 'control';
  return executor === 'replayed' || company > 1 ? 'shared' : executor;
}

/** A run of the command that serves one mutant only. */
export const isOwnCommand = (kind: Kind): boolean => kind === 'switched' || kind === 'rewritten';

/** Nothing if the mutant has its verdict, or may not have the run that it needs. */
export function pendingOf(round: Round, mutant: Mutant): Pending | undefined {
  const need = round.decide(mutant);
  if (!isNeed(need)) return void round.onTried(mutant);
  const kind = kindOf(need);
  const isRationed = isOwnCommand(kind) && need.scope === 'suite';
  return isRationed && !round.affords(mutant) ? undefined : { mutant, need, kind };
}

export function trialFor(need: Need, mutants: Mutant[]): Trial {
  const { executor, scope, standIn, from, without, anew, patience, control } = need;
  const on = control ? [] : mutants;
  return { executor, scope, standIn, from, without, anew, patience, mutants: on };
}
