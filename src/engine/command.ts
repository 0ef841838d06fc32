// One test command, and all that is known of it.
import { UserError } from '../model/errors.js';
import { remember } from '../model/hints.js';
import type { Mutant } from '../model/mutant.js';
import { testName } from '../model/paths.js';
import { tailOf } from '../system/output.js';
import type { Established } from './baseline/index.js';
import { isNeed, isOver, trialsOf, type Decision, type Verdict } from './decide/decision.js';
import { decide } from './decide/index.js';
import { byReach } from './decide/reach.js';
import { firstTrialOf, screen } from './decide/screen.js';
import { failureOf, type Evidence } from './evidence.js';
import { createExecutors } from './executors/index.js';
import type { Job, Judgement } from './job.js';
import { createLog } from './log.js';
import { noteTrouble, refuseIfAllRejected, slowBecause } from './notes.js';
import { createScheduler } from './schedule/index.js';
import type { Round } from './schedule/round.js';

/** One trial did not pass. */
export interface Sign {
  /** It ran out of time or memory, and no test failed. */
  isOver: boolean;
  test?: string;
}

export interface Command {
  baseline: Established;
  log: Evidence;
  /** Proves which mutants no test runs. */
  findUnreached(): Promise<void>;
  judge(round: Omit<Round, 'decide'>): Promise<void>;
  /** See `Engine.screen`. */
  screen(
    mutants: readonly Mutant[],
    isWanted: (test: string) => boolean,
  ): Promise<Map<Mutant, Sign>>;
  /** By the evidence so far, with tests as reports name them. */
  verdictOf(mutant: Mutant): Exclude<Verdict, { status: 'refused' }> | undefined;
  /** Adds its verdicts to the judgement, its catchers to the hints, and its trouble to the notes. */
  conclude(judgement: Judgement): void;
  /** Ends what is kept warm. */
  rest(): Promise<void>;
}

function orRefuse(decision: Decision): Decision {
  if (isNeed(decision) || decision.status !== 'refused') return decision;
  throw new UserError(decision.message, tailOf(decision.output ?? ''));
}

export function openCommand(job: Job, baseline: Established): Command {
  const [log, executors] = [createLog(baseline), createExecutors(baseline)];
  const schedule = createScheduler(job, baseline, log, executors);
  const asked = new Set<Mutant>();
  const named = (test: string) => testName(job.workspace.root, test);

  const verdictOf: Command['verdictOf'] = (mutant) => {
    const decision = asked.has(mutant) ? decide(mutant, log) : byReach(mutant, log);
    if (!decision || isNeed(decision) || decision.status === 'refused') return undefined;
    if (decision.status === 'caught')
      return { ...decision, caughtBy: decision.caughtBy && named(decision.caughtBy) };
    if (decision.status !== 'missed' || !decision.reachedBy) return decision;
    return { ...decision, reachedBy: decision.reachedBy.map(named) };
  };

  function rememberCatch(mutant: Mutant, test: string): void {
    remember(job.hints.catchers, mutant.id, test);
    const own = trialsOf(mutant, log).findLast(
      ({ scope, executor }) => scope !== 'suite' && !scope.whole && executor !== 'replayed',
    );
    if (own) remember(job.hints.seconds, test, Number(own.seconds.toFixed(3)));
  }

  return {
    baseline,
    log,
    verdictOf,
    rest: executors.rest,
    findUnreached: () =>
      schedule({
        mutants: baseline.mutants,
        decide: (one) => byReach(one, log) ?? { status: 'untried' },
        affords: () => true,
        onTried: () => undefined,
      }),
    async screen(mutants, isWanted) {
      await schedule({
        mutants,
        decide: (one) => screen(one, log, (test) => isWanted(named(test))),
        affords: () => true,
        onTried: () => undefined,
      });
      const signs = new Map<Mutant, Sign>();
      for (const mutant of mutants) {
        const trial = firstTrialOf(mutant, log);
        if (!trial || trial.end === 'passed') continue;
        const test = failureOf(trial);
        signs.set(mutant, { isOver: isOver(trial), test: test && named(test) });
      }
      return signs;
    },
    judge(round) {
      for (const mutant of round.mutants) asked.add(mutant);
      // With those of earlier rounds, whose catches a test that proves flaky reopens.
      return schedule({
        ...round,
        mutants: [...asked],
        decide: (one) => orRefuse(decide(one, log)),
      });
    },
    conclude(judgement) {
      for (const mutant of baseline.mutants) {
        const { output } = trialsOf(mutant, log).findLast(({ scope }) => scope === 'suite') ?? {};
        if (output !== undefined) judgement.outputs.set(mutant, output);
        const verdict = verdictOf(mutant);
        if (verdict?.status === 'unassessed') {
          judgement.unassessed.set(mutant, verdict.cause);
          judgement.unrunnable ||= verdict.foreign;
        } else if (verdict) judgement.outcomes.set(mutant, verdict);
        if (verdict?.status === 'caught' && verdict.caughtBy)
          rememberCatch(mutant, verdict.caughtBy);
      }
      judgement.slowBecause.push(
        ...[...asked].flatMap((one) => slowBecause(one, baseline, log) ?? []),
      );
      noteTrouble(job.host, baseline, log, named);
      if (!judgement.stopped) refuseIfAllRejected([...asked], log);
    },
  };
}
