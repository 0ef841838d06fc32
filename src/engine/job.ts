import type { Stop } from '../model/gate.js';
import type { FastPath } from '../model/fast-path.js';
import type { Hints } from '../model/hints.js';
import type { NotingHost } from '../model/host.js';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import type { Target } from '../model/probe.js';
import type { Step, Suite } from '../model/suite.js';
import type { Workspace } from '../workspace/workspace.js';

/** What it takes to get mutants out of one command's build output. */
export interface Rebuild {
  job: Job;
  /** The group's. */
  command: string;
  suite: Suite;
  runner?: { step: Step; path: FastPath };
}

/** The mutants that one test command judges. */
export interface Group {
  command: string;
  /** The source files that it is for. */
  paths: string[];
  /** Ways to run it, from the most tuned to the command as given. */
  suites: Suite[];
  mutants: Mutant[];
  /** What to run if a command that was only detected turns out to judge text. */
  lastResort?(): Pick<Group, 'command' | 'suites'> | undefined;
}

/** Where tests run, and until when. */
export interface Bench {
  workspace: Workspace;
  /** When the budget ends, on the clock of `performance.now()`. */
  deadline: number;
  host: NotingHost;
}

export interface Job extends Bench {
  groups: Group[];
  targets: ReadonlyMap<string, Target>;
  engine: 'auto' | 'plain';
  /** Tests in these files are likely catchers. */
  changedPaths: readonly string[];
  /** Without it, a second worker joins where that pays and the tests allow it. */
  jobs?: number;
  /** A disposable copy of the tree for this worker, from 1 up. The tree must hold no mutant. */
  openCopy(worker: number): Promise<Workspace>;
  /** From earlier runs. The engine adds what this one learns. */
  hints: Hints;
  /** Seconds for one mutant. */
  timeout?: number;
  /** If more runs may follow in this tree, rebuilds wait here for whoever makes the last. */
  owed?: Rebuild[];
  /** Bytes for one mutant. */
  memoryLimit?: number;
}

/** What the evidence proves. A mutant in neither map is untried. */
export interface Judgement {
  outcomes: Map<Mutant, Outcome>;
  /** Mutants that these tests cannot judge, each with the cause. */
  unassessed: Map<Mutant, string>;
  /** Some of those are in a language that their command cannot run. */
  unrunnable?: boolean;
  /** The command that ran for each group, once its baseline stands. */
  commands: Map<Group, string>;
  /** What the whole command printed when it last ran with just this mutant. */
  outputs: Map<Mutant, string>;
  /** For each mutant that had the whole command to itself, why: words that follow a count. */
  slowBecause: string[];
  stopped?: Stop;
}

export const emptyJudgement = (): Judgement => ({
  outcomes: new Map(),
  unassessed: new Map(),
  commands: new Map(),
  outputs: new Map(),
  slowBecause: [],
});

/** Thrown through the engine when time is up, or the run is cancelled. */
export class Interruption extends Error {
  constructor(readonly stop: Stop) {
    super(stop);
  }
}
