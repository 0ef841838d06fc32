import type { Stop } from '../model/gate.js';
import type { Hints } from '../model/hints.js';
import type { NotingHost } from '../model/host.js';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import type { Target } from '../model/probe.js';
import type { Shard } from '../model/shard.js';
import type { Suite } from '../model/suite.js';
import type { Workspace } from '../workspace/workspace.js';

/** The mutants that one test command judges. */
export interface Group {
  command: string;
  /** Ways to run it, from the most tuned to the command as given. */
  suites: Suite[];
  mutants: Mutant[];
  /** What to run if a command that was only detected turns out to judge text. */
  lastResort?(): Pick<Group, 'command' | 'suites'> | undefined;
}

/** What a schedule may ask. The answers grow with each wave. */
export interface Knowledge {
  outcomes: ReadonlyMap<Mutant, Outcome>;
  /** Whether a probe saw the mutant's code run. An open mutant may be one that probes cannot see. */
  ran(mutant: Mutant): boolean;
  /** Every test that ran the mutant's code, where the fast engine has seen that. */
  testsOf(mutant: Mutant): string[] | undefined;
}

/**
 * Chooses what to try of the mutants that the probe run left open. Each wave is judged in full
 * before the next is asked for, and pays for its own controls and confirmation.
 */
export type Schedule = (open: Mutant[], knowledge: Knowledge) => Iterable<Mutant[]>;

/** Picks what to try of the mutants that the probe run left open. */
export type Choice = (open: Mutant[], isFast: (mutant: Mutant) => boolean) => Mutant[];

/** A test file of the change, which the groups' commands may not run. */
export interface ChangedTest {
  target: Target;
  /** The command that would run it. */
  command?: string;
  /** Ways to run that command. Absent where the user gave one, which is obeyed. */
  suites?(): Suite[];
  /** The groups' commands are known to leave it out, so that needs no proof. */
  certain?: boolean;
}

export interface Job {
  workspace: Workspace;
  groups: Group[];
  /** Every group's mutants, in the order in which `max` takes them. */
  order: Mutant[];
  targets: ReadonlyMap<string, Target>;
  engine: 'auto' | 'plain';
  /** Tests in these files are likely catchers. */
  changedPaths: readonly string[];
  jobs: number;
  /** A disposable copy of the tree for this worker, from 1 up. The tree must hold no mutant. */
  openCopy(worker: number): Promise<Workspace>;
  /** From earlier runs. The engine adds what this one learns. */
  hints: Hints;
  /** Takes the place of `max` and `shard`. */
  schedule?: Schedule;
  /** Those in these languages. Asked only when there are gaps. */
  changedTests?(languages: ReadonlySet<string>): Promise<ChangedTest[]>;
  /** 0 for all. Without it, `MOST_FAST` and `MOST_SLOW` hold. */
  max?: number;
  /** Try only this share of what `max` chooses. */
  shard?: Shard;
  /** Seconds for one mutant. */
  timeout?: number;
  /** Without `timeout`: seconds after which a hang is not worth making sure of. */
  patience?: number;
  /** Bytes for one mutant. */
  memoryLimit?: number;
  /** When the budget ends, on the clock of `performance.now()`. */
  deadline: number;
  host: NotingHost;
}

/** What the engine has established so far. A mutant in neither map is untried. */
export interface Judgement {
  outcomes: Map<Mutant, Outcome>;
  /** Mutants that these tests cannot judge, each with the cause. */
  unassessed: Map<Mutant, string>;
  /** Some of those are in a language that their command cannot run. */
  unrunnable?: boolean;
  /** The command that ran for each group, once its baseline stands. */
  commands: Map<Group, string>;
  /** What `max` chose, for all shards together. */
  chosen?: Mutant[];
  /** Changed tests that no command ran, and that no second suite was asked to. */
  unrun?: ChangedTest[];
  stopped?: Stop;
}

/** Thrown through the engine when time is up, or the run is cancelled. */
export class Interruption extends Error {
  constructor(readonly stop: Stop) {
    super(stop);
  }
}

export function targetOf({ targets }: Pick<Job, 'targets'>, path: string): Target {
  const target = targets.get(path);
  if (!target) throw new Error(`${path} was not planned.`);
  return target;
}
