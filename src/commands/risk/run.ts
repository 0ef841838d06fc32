import { wholeFiles } from '../../changes/whole.js';
import type { NotAssessed } from '../../model/change.js';
import type { Measured } from '../../model/complexity.js';
import { UserError } from '../../model/errors.js';
import type { Host } from '../../model/host.js';
import { rankFunctions, shortlist, type FunctionRisk, type RiskReport } from './ranking.js';
import { measureFunctions } from '../../mutate/complexity.js';
import type { Options } from '../../options/table.js';
import { plural } from '../../report/wording.js';
import { openRestored } from '../restore/run.js';
import { planChange, type PlannedChange } from '../check/plan.js';
import { readGiven, trialOf, type GivenFiles } from './given.js';
import { runTests } from './trials.js';

export interface RiskOptions extends Options, GivenFiles {
  top: number;
  min: number;
  threshold: number;
  failAbove: boolean;
  detailed: boolean;
}

async function functionsOf(
  { sources, notAssessed }: PlannedChange,
  host: Host,
): Promise<Measured[]> {
  const refused = new Set(notAssessed.filter(({ line }) => !line).map(({ file }) => file));
  const functions: Measured[][] = [];
  for (const source of sources.values()) {
    if (!refused.has(source.path)) functions.push(await measureFunctions(source));
    // Parsing never yields, so a signal would go unnoticed.
    await new Promise(setImmediate);
    if (host.signal.aborted) throw new UserError('The run was cancelled.');
  }
  if (functions.flat().length > 0) return functions.flat();
  throw new UserError(
    'No function was found to rank. Check include, exclude and working-directory; tests and generated files are left out.',
  );
}

/** Runs the tests only for what the given files do not tell. */
export async function risk(options: RiskOptions, host: Host): Promise<RiskReport> {
  const notes: string[] = [];
  const note = (sentence: string) => void notes.push(sentence);
  const repository = await openRestored(options.workingDirectory, note);
  const planned = await planChange(repository, { ...options, operators: [] }, wholeFiles(), note);
  const functions = await functionsOf(planned, host);
  const given = await readGiven(options, repository, planned, notes);

  let { reaches, trials } = given;
  let notAssessed: NotAssessed[] = planned.notAssessed;
  if (!reaches || !trials) {
    const run = await runTests(functions, { ...options, tryMutants: !trials }, host);
    const { report } = run;
    notes.push(...report.notes);
    if (report.stopped === 'budget') note('The budget ran out.');
    if (!trials && report.skipped > 0) {
      note(
        `Left ${plural(report.skipped, 'mutant')} untried, so more functions may be untrusted. --max 0 tries all.`,
      );
    }
    notAssessed = report.notAssessed;
    reaches ??= run.reaches;
    trials ??= report.mutants.map(trialOf);
  }

  const ranked = rankFunctions(
    functions,
    { reaches, trials, stale: given.stale },
    options.threshold,
  );
  const count = (test: (one: FunctionRisk) => boolean) => ranked.filter(test).length;
  const totals = {
    functions: ranked.length,
    above: count((one) => one.above),
    untrusted: count((one) => one.untrusted),
    undecided: count((one) => one.undecided),
    unknown: count((one) => one.coverage === null),
  };
  const incomplete = totals.undecided > 0 && !options.allowPartial;
  const verdict = totals.above > 0 ? 1 : incomplete ? 3 : 0;
  return {
    schema: 1,
    exitCode: options.failAbove ? verdict : 0,
    threshold: options.threshold,
    coverageOf: given.coverageOf ?? 'probe sites',
    totals,
    functions: shortlist(ranked, options).map((one) =>
      options.detailed ? one : { ...one, survivors: undefined },
    ),
    unmatched: given.unmatched,
    notAssessed,
    notes: [...new Set(notes)],
  };
}
