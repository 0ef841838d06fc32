// Where the command only runs test files apart, a survivor's own files show all that the suite would.
import { fileOf } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import type { Entry, Evidence } from '../evidence.js';
import {
  actsOnLoading,
  filesOf,
  hitIn,
  isConfirming,
  NEARLY_THE_SUITE,
  type Decision,
} from './decision.js';
import { companyOf, vouchesFor } from './sharing.js';
import { survived } from './survivor.js';

/** Slower files, run for one mutant, cost more than a share in a run of the suite. */
const SHARE_OF_THE_SUITE = 0.25;

/** Survivors may fail a test together. Any other failure may have come from another file, by the disk. */
function isAmongThemselves(run: Entry): boolean {
  const { mutants, failedTest, end } = run;
  const ranIt = mutants.filter((one) => failedTest && hitIn(run, one).tests.has(failedTest));
  return end === 'failed' && ranIt.length > 1;
}

/** For a survivor that the first green run of the command had no room for. Nothing if it needs the suite. */
export function byItsFiles(mutant: Mutant, log: Evidence): Decision | undefined {
  const { runner, reachOf, seconds } = log.baseline;
  const reach = reachOf(mutant);
  if (!runner?.isExact || actsOnLoading(reach) || log.greenSuites.length === 0) return undefined;
  // A timer or a server that it leaves open may keep only the command itself from ending.
  if (runner.resides && mutant.effects) return undefined;
  const runs = log.of(mutant);
  if (runs.some((run) => isConfirming(run) && run.end !== 'passed' && !isAmongThemselves(run)))
    return undefined;

  const scope = { tests: filesOf(reach.tests), whole: true, fresh: false };
  const hasItsFiles = ({ scope: ran, anew, executor }: Entry) => {
    const isNew = anew ?? (executor === 'selected' && !runner.resides);
    const files = new Set(isNew && ran !== 'suite' && ran.whole ? ran.tests.map(fileOf) : []);
    return scope.tests.every((file) => files.has(file));
  };
  const own = runs.filter(hasItsFiles);
  if (own.some((run) => run.end === 'passed' && vouchesFor(run, mutant, log)))
    return survived(mutant, log);
  if (own.some(({ mutants }) => mutants.length === 1)) return undefined;
  const company = runner.resides ? companyOf(mutant, log) : 1;
  const share = company > 1 ? NEARLY_THE_SUITE : SHARE_OF_THE_SUITE;
  const isQuick = (log.secondsOf(scope) ?? 0) < share * seconds;
  return isQuick ? { executor: 'selected', scope, anew: true, company } : undefined;
}
