/** What became of one mutant, with its evidence. */
export type Outcome =
  | { status: 'caught'; caughtBy?: string }
  | { status: 'missed' }
  | { status: 'unreached'; reason: 'file-not-loaded' | 'line-not-run'; detail?: string }
  | { status: 'timeout'; reason: 'time' | 'memory' }
  | { status: 'invalid'; detail?: string }
  | { status: 'ignored'; reason?: string }
  | { status: 'untried' };

export type Status = Outcome['status'];
