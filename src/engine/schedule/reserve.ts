// Keeps back the time that mutants already tried need for their verdicts.
import type { Mutant } from '../../model/mutant.js';
import type { Baseline, Evidence } from '../evidence.js';
import { isOwnCommand, type Kind, type Pending } from './round.js';

export const suiteSeconds = ({ seconds }: Baseline): number => 0.5 + 1.3 * seconds;

export interface Reserve {
  /** What each of them waits for. */
  owed: ReadonlyMap<Mutant, Kind>;
  update(mutant: Mutant, pending: Pending | undefined): void;
  /** When trials must end. */
  deadline(): number;
}

/** For as long as needs of one kind are served. It takes at most half of the time that is left. */
export function createReserve(log: Evidence, serving: Kind, deadline: number): Reserve {
  const owed = new Map<Mutant, Kind>();
  const half = (deadline - performance.now()) / 2;

  function isOwed({ mutant, kind }: Pending): boolean {
    if (kind === serving) return false;
    return !isOwnCommand(kind) || (serving === 'tests' && log.of(mutant).length > 0);
  }

  return {
    owed,
    update(mutant, pending) {
      if (pending && isOwed(pending)) owed.set(mutant, pending.kind);
      else owed.delete(mutant);
    },
    deadline() {
      if (owed.size === 0 || deadline === Infinity) return deadline;
      const suite = suiteSeconds(log.baseline);
      let seconds = suite;
      // A replay takes about as long as the mutant's last trial.
      for (const [mutant, kind] of owed) {
        if (isOwnCommand(kind)) seconds += suite;
        if (kind === 'shared') seconds += log.of(mutant).at(-1)?.seconds ?? 0;
      }
      return deadline - Math.min(half, 1000 * seconds);
    },
  };
}
