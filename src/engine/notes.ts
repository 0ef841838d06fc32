// What the evidence says about the tests themselves, in words for the user.
import { UserError } from '../model/errors.js';
import type { NotingHost } from '../model/host.js';
import type { Mutant } from '../model/mutant.js';
import { tailOf } from '../system/output.js';
import type { Established } from './baseline/index.js';
import { isNeed, isOver, trialsOf } from './decide/decision.js';
import { decide } from './decide/index.js';
import type { Evidence, Observation } from './evidence.js';

export function noteTrouble(
  host: NotingHost,
  { mutants, reachOf }: Established,
  log: Evidence,
  named: (test: string) => string,
): void {
  if (log.flaky.size > 0) {
    const tests = [...log.flaky].flatMap((test) => (test ? [named(test)] : []));
    const names = tests.slice(0, 3).join(', ');
    host.note(
      `The tests are flaky${names && ` (${names})`}: they both failed and passed on the same code. Each catch was repeated to rule out chance.`,
    );
  }
  const isBlind = (one: Mutant) => reachOf(one).ran === false && trialsOf(one, log).length > 0;
  if (mutants.some(isBlind)) {
    host.note(
      'The tests run code where probes cannot report, as in a container, so slower traps tell which.',
    );
  }
}

/** Why a mutant had the whole command to itself, if it had. A lone survivor's confirmation is none. */
export function slowBecause(
  mutant: Mutant,
  { switching, reachOf }: Established,
  log: Evidence,
): string | undefined {
  const trials = trialsOf(mutant, log);
  const own = trials.filter(({ scope }) => scope === 'suite');
  if (own.length === 0) return undefined;
  if (!switching) return 'without run-time switches';
  if (!switching.runner) return `because ${switching.obstacle}`;
  if (!reachOf(mutant).switch) return 'with no run-time switch';
  if (trials.some(isOver)) return 'slow or hung';
  if (trials.some(({ scope, end }) => scope !== 'suite' && end === 'broke'))
    return 'whose tests could not be run by themselves';
  if (reachOf(mutant).elsewhere) return 'also run outside the chosen tests';
  const hasFailed = (runs: typeof trials) => runs.some(({ end }) => end === 'failed');
  if (hasFailed(trials.slice(0, trials.indexOf(own[0]!))))
    return switching.runner.learnt ? 'to check that it fails too' : "to check the tests' order";
  if (hasFailed(own)) return 'noticed only by other tests than their own';
  return own.some(({ executor }) => executor === 'rewritten')
    ? 'not reached on switches'
    : undefined;
}

/** A compiler may well refuse a change's few mutants. Anything else that refuses all is a checker. */
export function refuseIfAllRejected(tried: readonly Mutant[], log: Evidence): void {
  const lastRuns = tried.map((mutant) => {
    const verdict = decide(mutant, log);
    const run = trialsOf(mutant, log).at(-1);
    const isRejected = !isNeed(verdict) && verdict.status === 'invalid';
    return isRejected && run?.step?.kind === 'opaque' && !run.reading?.uncompilable
      ? run
      : undefined;
  });
  const [first] = lastRuns;
  if (!first || !lastRuns.every(Boolean)) return;
  throw new UserError(
    `\`${first.step?.label}\` rejected every mutant before a test could judge it. It probably runs a linter or a type checker: give cmd a command that only builds and tests.`,
    tailOf(first.output ?? ''),
  );
}

/** One line of the trace that BUGBAIT_TRACE asks for. */
export function describeObservation(run: Observation): string {
  const { executor, scope, mutants, standIn, end, failedTest, count, seconds } = run;
  const on = mutants.map(({ line, mutated }) => `${line}:${JSON.stringify(mutated.slice(0, 20))}`);
  const tests =
    scope === 'suite'
      ? scope
      : `${scope.tests.length} ${scope.whole ? 'files' : 'tests'} from ${scope.tests[0]}`;
  const words = [executor, standIn, on.join() || 'control', `on ${tests}:`, end, failedTest];
  return [...words, count && `${count} hits`, `${seconds.toFixed(2)} s`].filter(Boolean).join(' ');
}
