import { realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { wholeFiles } from '../../changes/whole.js';
import type { NotAssessed } from '../../model/change.js';
import type { Measured } from '../../model/complexity.js';
import { UserError } from '../../model/errors.js';
import type { Host } from '../../model/host.js';
import type { Row } from '../../model/report.js';
import {
  rankFunctions,
  shortlist,
  type FunctionRisk,
  type RiskReport,
  type Trial,
} from '../../model/risk.js';
import { measureFunctions } from '../../mutate/complexity.js';
import type { Options } from '../../options/table.js';
import { describeEdit, plural } from '../../report/wording.js';
import { openRepository } from '../../system/git.js';
import { restoreRepository } from '../restore/run.js';
import { survey, type PlannedChange } from '../check/survey.js';
import { readCoverage } from './coverage-file.js';
import { matchPaths, projectOf } from './paths.js';
import { runTests } from './run.js';

export interface RiskOptions extends Options {
  coverage?: string;
  mutationReport?: string;
  top: number;
  min: number;
  threshold: number;
  failAbove: boolean;
  detailed: boolean;
}

const PATHS_NAMED = 3;

function examples(paths: string[]): string {
  return paths.slice(0, PATHS_NAMED).join(', ') + (paths.length > PATHS_NAMED ? ', …' : '');
}

function trialOf(row: Row): Trial {
  const { file, line, column, status } = row;
  return { file, line, column, status, description: describeEdit(row) };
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

/** Reads the files that the user gave, with their paths made the project's. */
async function readGiven(
  { coverage: coveragePath, mutationReport }: RiskOptions,
  { root, directory }: { root: string; directory: string },
  { change, sources }: PlannedChange,
  notes: string[],
) {
  const project = projectOf(root, change.paths);
  const unmatched: string[] = [];
  const near = (path: string) => [
    directory,
    '',
    relative(root, realpathSync(dirname(path))),
    relative(root, realpathSync(`${dirname(path)}/..`)),
  ];

  function placed<T extends { file: string }>(items: T[], path: string, folders: string[]): T[] {
    const matches = matchPaths(
      items.map(({ file }) => file),
      project,
      folders,
    );
    const lost = [...matches.keys()].filter((file) => !matches.get(file));
    if (lost.length > 0 && lost.length === matches.size) {
      throw new UserError(
        `No path in ${path} is a file of this project: ${examples(lost)}. Give --working-directory the folder that they start at.`,
      );
    }
    if (lost.length > 0)
      notes.push(`${plural(lost.length, 'path')} in ${path} matched no file: ${examples(lost)}.`);
    for (const file of lost) unmatched.push(file);
    return items.flatMap((item) => {
      const file = matches.get(item.file);
      return file && sources.has(file) ? [{ ...item, file }] : [];
    });
  }

  async function trialsIn(path: string): Promise<Trial[]> {
    const read = await (await import('./mutation-file.js')).readMutations(path);
    if ('trials' in read) {
      const home = read.module === '' ? '' : project.modules.get(read.module ?? '');
      return placed(read.trials, path, [...(home === undefined ? [] : [home]), ...near(path)]);
    }
    const lines = new Map([...sources].map(([file, { text }]) => [file, text.split(/\r?\n/)]));
    const rows = placed(read.rows, path, ['']);
    const current = rows.filter(
      ({ file, line, before }) => lines.get(file)?.[line - 1] === before.split('\n')[0],
    );
    if (current.length < rows.length) {
      notes.push(
        `Left out ${plural(rows.length - current.length, 'mutant')} of ${path}, whose lines have changed since.`,
      );
    }
    return current.map(trialOf);
  }

  const coverage = coveragePath === undefined ? undefined : readCoverage(coveragePath);
  return {
    coverageOf: coverage?.of,
    reaches: coverage && placed(coverage.reaches, coveragePath!, near(coveragePath!)),
    trials: mutationReport === undefined ? undefined : await trialsIn(mutationReport),
    unmatched,
  };
}

/** Runs the tests only for what the given files do not tell. */
export async function risk(options: RiskOptions, host: Host): Promise<RiskReport> {
  const notes: string[] = [];
  const note = (sentence: string) => void notes.push(sentence);
  const repository = await openRepository(options.workingDirectory);
  await restoreRepository(repository, note);
  const surveyed = await survey(repository, { ...options, operators: [] }, wholeFiles(), note);
  const functions = await functionsOf(surveyed, host);
  const given = await readGiven(options, repository, surveyed, notes);

  let { reaches, trials } = given;
  let notAssessed: NotAssessed[] = surveyed.notAssessed;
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

  const ranked = rankFunctions(functions, { reaches, trials }, options.threshold);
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
