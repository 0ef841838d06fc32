/** An outcome that asks for a test. */
export type Gap =
  | {
      status: 'missed';
      reason?: 'no-difference' | 'not-asserted' | 'test-weakened';
      /** With `no-difference`: the case that the tests lack, as a sentence. */
      hint?: string;
      /** Tests that ran it; first those in which its value differed. */
      reachedBy?: string[];
    }
  | { status: 'unreached'; reason: 'file-not-loaded' | 'line-not-run'; detail?: string };

/** What became of one mutant, with its evidence. */
export type Outcome =
  | { status: 'caught'; caughtBy?: string }
  | Gap
  | { status: 'timeout'; reason: 'time' | 'memory' }
  | { status: 'invalid'; detail?: string }
  | { status: 'ignored'; reason?: string; accepted?: { by: string; was: Gap } }
  | { status: 'untried' };

export type Status = Outcome['status'];

export function isGap<T extends Outcome>(outcome: T | undefined): outcome is T & Gap {
  return outcome?.status === 'missed' || outcome?.status === 'unreached';
}
