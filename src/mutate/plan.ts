import { dialectOf, languageOf } from '../languages/index.js';
import type { BaseFile, NotAssessed } from '../model/change.js';
import type { Dialect, Node, Site } from '../model/language.js';
import type { Filtered, Mutant } from '../model/mutant.js';
import type { Source } from '../model/source.js';
import { DEFAULT_OPERATORS, OPERATORS } from '../operators/index.js';
import { redundant } from '../operators/redundant.js';
import { aridity } from './arid/index.js';
import { propose, type Candidate } from './candidates.js';
import { complexityRound } from './complexity.js';
import { describe } from './describe.js';
import { objector } from './filters.js';
import { grammarOf, syntaxErrors, type Grammar } from './grammar.js';
import { bearingOn, claimId, hash, identities, namedFunctionRound } from './identity.js';
import { labelPausing } from './labels.js';
import { whyTooDeep, whyTooLong } from './limits.js';
import { indexLines } from './lines.js';
import { mapPausing, pauser, type Pause } from '../system/pause.js';
import { locator } from './places.js';
import { spanOf } from './spans.js';
import { unparsable } from './syntax.js';
import { alteredBy, compareWithBase, type IsNew } from './unchanged/index.js';
import { stretchesOf, unreadableLines } from './unreadable.js';
import { waiversOf } from './waivers.js';

export interface FileToPlan {
  source: Source;
  lines: ReadonlySet<number> | 'all';
}

export interface Plan {
  /** In order of file, line and column. */
  mutants: Mutant[];
  notAssessed: NotAssessed[];
  /** Empty unless `explain` is set. */
  filtered: Filtered[];
  notes: string[];
  /** How many mutants on changed lines were left out because their code is as it was. */
  unchanged: number;
}

export interface PlanOptions {
  /** Names or globs of calls to treat like logging. */
  ignoreCalls?: readonly string[];
  /** Also list the mutants that filters drop. */
  explain?: boolean;
  /** The names of the operators to use; the default set if absent. */
  operators?: readonly string[];
  /** Plan only the mutant with this id, whatever its operator and whichever others imply it. */
  only?: string;
  /** Keep each function's `body` mutant, even where finer ones make it needless. */
  wholeBodies?: boolean;
  /** What the files held before. Each that still exists must be among the files to plan. */
  bases?: readonly BaseFile[];
  /** Once it is aborted, planning soon rejects with its reason. */
  signal?: AbortSignal;
}

export const NOTHING: Plan = {
  mutants: [],
  filtered: [],
  notes: [],
  notAssessed: [],
  unchanged: 0,
};

interface ComparedFile extends FileToPlan {
  /** Absent where there is no base to compare with. */
  differs?: IsNew;
}

async function planTree(
  { source, lines: changed, differs }: ComparedFile,
  { root, dialect, grammar }: { root: Node; dialect: Dialect; grammar: Grammar },
  { operators = DEFAULT_OPERATORS, ignoreCalls = [], explain, only, wholeBodies }: PlanOptions,
  pause: Pause,
): Promise<Plan> {
  const { path, text } = source;
  const wanted = (line: number) => changed === 'all' || changed.has(line);
  const lines = indexLines(text);
  const errors = syntaxErrors(root);
  const unreadable = unreadableLines(lines, errors);
  const labels = await labelPausing(root, grammar.query, pause);
  await pause();
  function isTouched({ node }: Pick<Site, 'node'>): boolean {
    const last = lines.lineAt(node.endIndex);
    for (let line = lines.lineAt(node.startIndex); line <= last; line += 1) {
      if (wanted(line)) return true;
    }
    return false;
  }
  /** Whether the change wrote or altered this expression or statement, or anything inside it. */
  const isNew = (node: Node) => isTouched({ node }) && (differs?.(spanOf(node)) ?? true);
  const sites = bearingOn(labels.sites, isTouched).filter(
    ({ node }) =>
      !unreadable.has(lines.lineAt(node.startIndex)) && !(errors.length > 0 && node.hasError),
  );

  // Whole functions are proposed and identified, so that an id does not depend on the change.
  const objection = objector({ text, dialect, labels });
  const arid = aridity(text, labels, languageOf(path) ?? {}, ignoreCalls);
  const dropped = new Map<Candidate, string>();
  function passes(candidate: Candidate): boolean {
    const reason = objection(candidate) ?? arid(candidate);
    if (reason && explain) dropped.set(candidate, reason);
    return !reason;
  }
  const code = { text, spelling: dialect.spelling, sitesAt: labels.sitesAt };
  await pause();
  const proposed = propose(sites, code, OPERATORS);
  const passed = await mapPausing(proposed, pause, passes);
  const all = proposed.filter((_, index) => passed[index]);
  const identity = identities(text, all);
  const isOnChangedLine = (offset: number) => wanted(lines.lineAt(offset));
  const isChosen = ({ site, shown, operator }: Candidate) => {
    const line = lines.lineAt(shown.start);
    // A condition is one question, on whichever of its lines it was edited.
    const isAsked = wanted(line) || (differs && site.role === 'condition' && isNew(site.node));
    return isAsked && !unreadable.has(line) && operators.includes(operator);
  };
  await pause();
  const old = new Set(differs ? proposed.filter((one) => !differs(alteredBy(one))) : []);
  const eligible = all.filter((candidate) => isChosen(candidate) && !old.has(candidate));
  function startsAnew(offset: number): boolean {
    const start = offset + text.slice(offset).search(/\S/);
    return isOnChangedLine(offset) && (differs?.({ start, end: start + 1 }) ?? true);
  }
  const needless = redundant(
    eligible,
    proposed.filter((candidate) => !old.has(candidate)),
    code,
    startsAnew,
  );
  const spared = all.filter((candidate) => old.has(candidate) && isChosen(candidate));
  const neverTried = redundant(spared, proposed, code, isOnChangedLine);
  const unchanged = spared.filter((candidate) => !neverTried.has(candidate));
  if (explain) for (const candidate of unchanged) dropped.set(candidate, 'unchanged');
  const idOf = (candidate: Candidate) => hash(`${path}\0${identity.get(candidate)}`);
  const chosen = only
    ? all.filter((candidate) => idOf(candidate) === only)
    : eligible.filter(
        (candidate) => !needless.has(candidate) || (wholeBodies && candidate.operator === 'body'),
      );

  const broken = await unparsable(grammar, { root, text, lines }, errors.length, chosen, pause);
  const waivers = waiversOf(labels.sites, lines);
  const locate = locator(labels.places);
  const language = languageOf(path);
  const wholeFile = language?.instrumentation.isConditional?.(source);
  const complexityAt = language && complexityRound(root, labels.sites, language.branching);
  const sound = chosen.filter((candidate) => !broken.has(candidate));
  const mutants = await mapPausing(sound, pause, (candidate): Mutant => {
    const facts = describe(candidate, text, lines);
    const owner = namedFunctionRound(candidate.site);
    const waiver = waivers.reasons.get(facts.line);
    const {
      site: { node },
      written,
    } = candidate;
    return {
      id: idOf(candidate),
      file: path,
      ...facts,
      complexity: complexityAt?.(spanOf(node)),
      edit: written,
      ...(owner && { functionLine: lines.lineAt(owner.startIndex) }),
      ...(wholeFile && { conditional: { start: 0, end: text.length } }),
      ...locate({
        start: Math.min(node.startIndex, written.start),
        end: Math.max(node.endIndex, written.end),
      }),
      ...(waiver !== undefined && { waiver }),
    };
  });
  const filtered = [...dropped]
    .filter(([candidate]) => isChosen(candidate))
    .sort(([a], [b]) => a.shown.start - b.shown.start)
    .map(([candidate, reason]): Filtered => {
      const { line, column, operator, original, mutated } = describe(candidate, text, lines);
      return { file: path, line, column, operator, original, mutated, reason };
    });
  const notes = waivers.unclosed.map(
    (line) =>
      `${path}:${line}: this ignore-start waives nothing. Close it with "bugbait: ignore-end".`,
  );
  const notAssessed = stretchesOf(path, unreadable, wanted);
  return { mutants, filtered, notes, notAssessed, unchanged: unchanged.length };
}

async function planFile(file: ComparedFile, options: PlanOptions, pause: Pause): Promise<Plan> {
  const { path, text } = file.source;
  const refuse = (cause: string) => ({ ...NOTHING, notAssessed: [{ file: path, cause }] });
  if (file.lines !== 'all' && file.lines.size === 0) return NOTHING;
  const dialect = dialectOf(path);
  if (!dialect) return refuse('no grammar for this language');
  const tooLong = whyTooLong(text);
  if (tooLong) return refuse(tooLong);
  const grammar = await grammarOf(dialect);
  return grammar.withTreeAsync(text, async (root) => {
    await pause();
    const tooDeep = whyTooDeep(root);
    return tooDeep ? refuse(tooDeep) : planTree(file, { root, dialect, grammar }, options, pause);
  });
}

/** Lists the mutants of what is new on the given lines, waived ones included. */
export async function planMutants(
  files: readonly FileToPlan[],
  options: PlanOptions = {},
): Promise<Plan> {
  const pause = pauser(options.signal);
  const plans: Plan[] = [];
  const sorted = files.toSorted((a, b) => (a.source.path < b.source.path ? -1 : 1));
  const bases = (options.bases ?? []).toSorted((a, b) => (a.from < b.from ? -1 : 1));
  const compared = await compareWithBase(sorted, bases, pause);
  for (const file of sorted) {
    plans.push(
      await planFile({ ...file, differs: compared.get(file.source.path) }, options, pause),
    );
    await pause();
  }
  const mutants = plans.flatMap((plan) => plan.mutants);
  const taken = new Set<string>();
  for (const mutant of mutants) mutant.id = claimId(mutant.id, taken);
  return {
    mutants,
    notes: plans.flatMap((plan) => plan.notes),
    filtered: plans.flatMap((plan) => plan.filtered),
    notAssessed: plans.flatMap((plan) => plan.notAssessed),
    unchanged: plans.reduce((sum, plan) => sum + plan.unchanged, 0),
  };
}
