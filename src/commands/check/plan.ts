import { whyNoGrammar } from '../../languages/index.js';
import type { BaseFile, Change, ChangeReader, NotAssessed } from '../../model/change.js';
import { UserError } from '../../model/errors.js';
import type { Filtered, Mutant } from '../../model/mutant.js';
import type { Source } from '../../model/source.js';
import { whyNotWritten } from '../../mutate/generated.js';
import { expectToParse } from '../../mutate/grammar.js';
import type { FileToPlan, Plan } from '../../mutate/plan-tree.js';
import { NOTHING, planMutants } from '../../mutate/plan.js';
import { fileSelector, pathObjector } from '../../mutate/select.js';
import { testModules } from '../../mutate/test-modules.js';
import type { Options } from '../../options/table.js';
import { plural } from '../../report/wording.js';
import { attributesOf } from '../../system/attributes.js';
import type { Repository } from '../../system/git.js';
import { readSource } from '../../system/sources.js';
import { cancelled } from '../shared/cancel.js';

/** A change and its mutants, before anything has run. */
export interface PlannedChange {
  change: Change;
  sources: Map<string, Source>;
  mutants: Mutant[];
  /** For new code with no mutant of its own. Only `withStandIns` has them judged. */
  standIns: Mutant[];
  notAssessed: NotAssessed[];
  /** Changed source files that `include`, `exclude` or `working-directory` left out. */
  leftOut: number;
  /** Mutants on changed lines whose code was only reformatted, renamed or moved. */
  unchanged: number;
  /** The files that were skipped and, with `--list --all`, the mutants. */
  filtered: Filtered[];
}

/** The options, and what other commands want planned. */
export interface PlanOptions extends Options {
  /** The id of the one mutant to plan. */
  only?: string;
  /** The user named each file, so even a test, or generated code, is mutated. */
  named?: boolean;
  /** Plan a `body` mutant for every function. */
  wholeBodies?: boolean;
}

/** A cancelled check says so in its report. A list has no verdict, and would pass for an empty one. */
async function planUnlessCancelled(
  files: FileToPlan[],
  bases: BaseFile[],
  options: PlanOptions,
): Promise<Plan> {
  try {
    return await planMutants(files, {
      operators: options.operators,
      ignoreCalls: options.ignoreCalls,
      bases,
      only: options.only,
      wholeBodies: options.wholeBodies,
      explain: options.list && options.all,
      signal: cancelled,
    });
  } catch (error) {
    if (!cancelled.aborted) throw error;
    if (options.list) throw new UserError('The run was cancelled.');
    return NOTHING;
  }
}

/** The files that gained no line. Code may have moved out of them. */
function onlyShortened(root: string, { files }: Change, bases: BaseFile[]): FileToPlan[] {
  const edited = new Set(files.filter(({ lines }) => lines.size > 0).map(({ path }) => path));
  return bases.flatMap(({ to }) => {
    const source = to === undefined || edited.has(to) ? undefined : readSource(root, to);
    return !source || 'cause' in source ? [] : [{ source, lines: new Set<number>() }];
  });
}

export function withStandIns(planned: PlannedChange): PlannedChange {
  const byFile = (a: Mutant, b: Mutant) => Number(a.file > b.file) - Number(a.file < b.file);
  const mutants = [...planned.mutants, ...planned.standIns].sort(
    (a, b) => byFile(a, b) || a.line - b.line,
  );
  return { ...planned, mutants, standIns: [] };
}

export async function planChange(
  { root, directory }: Repository,
  options: PlanOptions,
  readChange: ChangeReader,
  note: (sentence: string) => void,
): Promise<PlannedChange> {
  const { include, exclude, named } = options;
  const selection = { include, exclude, directory, named };
  const select = fileSelector(selection);
  const change = await readChange(root, (path) => select(path) === 'source');
  const notAssessed = [
    ...change.notAssessed,
    ...change.paths
      .filter((path) => select(path) === 'no-grammar')
      .map((file) => ({ file, cause: whyNoGrammar(file) })),
  ];
  const objection = pathObjector(selection);
  const filtered = change.paths.flatMap((file): Filtered[] => {
    const reason = objection(file);
    return reason ? [{ file, reason }] : [];
  });
  const attributes = await attributesOf(
    root,
    change.files.map(({ path }) => path),
    ['linguist-generated', 'linguist-vendored'],
  );
  const written = change.files.flatMap(({ path, lines }) => {
    if (lines.size === 0) return [];
    const source = readSource(root, path);
    if ('cause' in source) {
      notAssessed.push(source);
      return [];
    }
    const reason = named ? undefined : whyNotWritten(source, attributes.get(path));
    if (reason) filtered.push({ file: path, reason });
    return reason ? [] : [{ source, lines }];
  });
  const selectAll = fileSelector({ include: [], exclude: [], directory: '' });
  const leftOut = change.paths.filter(
    (path) => selectAll(path) === 'source' && select(path) === 'skip',
  );
  const bases = written.length > 0 ? (change.bases ?? []) : [];
  const shortened = onlyShortened(root, change, bases);
  const texts = [...[...written, ...shortened].map(({ source }) => source), ...bases];
  expectToParse(texts.reduce((sum, { text }) => sum + text.length, 0));
  const forTests = await testModules(root, named ? [] : written.map(({ source }) => source.path));
  for (const file of forTests) filtered.push({ file, reason: 'test' });
  const files = written.filter(({ source }) => !forTests.has(source.path));
  const plan = await planUnlessCancelled(
    [...files, ...shortened],
    bases.filter(({ from, to }) => !forTests.has(to ?? from)),
    options,
  );
  if (plan.unchanged > 0) {
    note(
      `Left out ${plural(plan.unchanged, 'mutant')} in code that the change kept as it was, or only reformatted, renamed or moved.`,
    );
  }
  for (const sentence of plan.notes) note(sentence);
  return {
    change,
    sources: new Map(files.map(({ source }) => [source.path, source])),
    mutants: plan.mutants,
    standIns: plan.standIns,
    leftOut: leftOut.length,
    unchanged: plan.unchanged,
    filtered: [...filtered, ...plan.filtered],
    notAssessed: [...notAssessed, ...plan.notAssessed],
  };
}

/** The mutants that no waiver covers. */
export function toTry({ mutants }: PlannedChange): Mutant[] {
  return mutants.filter(({ waiver }) => waiver === undefined);
}
