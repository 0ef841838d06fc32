// From one file's syntax tree to its mutants.
import { languageOf, type Reading } from '../languages/index.js';
import type { BaseFile, NotAssessed } from '../model/change.js';
import type { Node, Site } from '../model/language.js';
import type { Filtered, Mutant } from '../model/mutant.js';
import type { Source } from '../model/source.js';
import { DEFAULT_OPERATORS, OPERATORS } from '../operators/index.js';
import { redundant } from '../operators/redundant.js';
import { aridity } from './arid/index.js';
import { propose, type Candidate } from './candidates.js';
import { complexityRound } from './complexity.js';
import { describe } from './describe.js';
import { effectsIn } from './effects/index.js';
import { definedBy, isFieldOf } from './effects/scopes.js';
import { withUnread } from './embedded.js';
import { objector } from './filters.js';
import { syntaxErrors, type Grammar } from './grammar.js';
import { hash } from '../model/hash.js';
import { bearingOn, identities, namedFunctionRound } from './identity.js';
import { labelPausing } from './labels.js';
import { indexLines } from './lines.js';
import { mapPausing, type Pause } from '../system/pause.js';
import { locator } from './places.js';
import { SHORTCUT, skippedShortcuts } from './shortcuts/index.js';
import { firstWithin, spanOf } from './spans.js';
import { unparsable } from './syntax.js';
import { alteredBy, type IsNew } from './unchanged/index.js';
import { stretchesOf, unreadableLines } from './unreadable.js';
import { standIns } from './unmutated.js';
import { waiversOf } from './waivers/index.js';

/** A branch's first few mutants show whether it runs. */
const MOST_WITNESSES = 5;

export interface FileToPlan {
  source: Source;
  lines: ReadonlySet<number> | 'all';
}

export interface Plan {
  /** In order of file, line and column. */
  mutants: Mutant[];
  /** For changed functions that got no mutant. */
  standIns: Mutant[];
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

export interface ComparedFile extends FileToPlan {
  /** Absent where there is no base to compare with. */
  differs?: IsNew;
}

/** Stands for any code, to ask what would become of a mutant there. */
function removalOf(node: Node): Candidate {
  const edit = { ...spanOf(node), text: '' };
  return { site: { role: 'call', node, parts: {} }, operator: 'body', shown: edit, written: edit };
}

export async function planTree(
  { source, lines: changed, differs }: ComparedFile,
  { root, dialect, grammar, program: text, embedding }: Reading & { root: Node; grammar: Grammar },
  { operators = DEFAULT_OPERATORS, ignoreCalls = [], explain, only, wholeBodies }: PlanOptions,
  pause: Pause,
): Promise<Plan> {
  const { path } = source;
  const wanted = (line: number) => changed === 'all' || changed.has(line);
  const lines = indexLines(text);
  const errors = syntaxErrors(root);
  const unparsed = unreadableLines(lines, errors);
  const unreadable = embedding ? withUnread(unparsed, embedding, source.text, lines) : unparsed;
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
  const objection = objector({ text, dialect, labels, embedding });
  const arid = aridity(
    text,
    labels,
    languageOf(path) ?? {},
    ignoreCalls,
    embedding && { ...embedding, text: source.text },
  );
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

  const comments = labels.sites.flatMap(({ role, node }) => (role === 'comment' ? [node] : []));
  const placed = chosen.map((candidate) => ({ ...candidate.shown, candidate }));
  const waivers = waiversOf(
    path,
    { root, text, lines, comments },
    (line) => changed !== 'all' && wanted(line),
    (span) => firstWithin(placed, span, MOST_WITNESSES).map(({ candidate }) => idOf(candidate)),
  );
  const filteredLines = new Set(
    proposed.flatMap((one, index) =>
      passed[index] || old.has(one) || one.operator === 'string'
        ? []
        : lines.lineAt(one.shown.start),
    ),
  );
  function isSpared(node: Node): boolean {
    const here = removalOf(node);
    const { waiver, excuse } = waivers.factsOf(here);
    return (
      filteredLines.has(lines.lineAt(node.startIndex)) ||
      Boolean(arid(here) ?? excuse) ||
      waiver !== undefined
    );
  }
  const locate = locator(labels.places, dialect.unprobed?.(root, source.text));
  const placeOf = ({ site: { node }, written }: Candidate) =>
    locate({
      start: Math.min(node.startIndex, written.start),
      end: Math.max(node.endIndex, written.end),
    });
  const hasProbe = (candidate: Candidate) => placeOf(candidate).site !== undefined;
  const bodies =
    differs && operators.includes('body')
      ? standIns({ code, sites, candidates: all, chosen, isNew, isSpared, hasProbe })
      : [];

  for (const [one, name] of identities(text, bodies))
    if (!identity.has(one)) identity.set(one, name);

  const broken = await unparsable(grammar, { root, text, lines }, errors.length, chosen, pause);
  const language = languageOf(path);
  const wholeFile = language?.instrumentation.isConditional?.(source);
  const complexityAt = language && complexityRound(root, labels.sites, language.branching);
  const sound = chosen.filter((candidate) => !broken.has(candidate));
  const shortcuts = skippedShortcuts(sites, sound, code);
  const effectsOf = effectsIn(code, language?.name ?? '', (call) => !!arid(removalOf(call)));
  function mutantOf(candidate: Candidate): Mutant {
    const effects = effectsOf(candidate);
    const defines = definedBy(candidate.site.node);
    const witnesses = shortcuts.get(candidate)?.map(idOf);
    const owner = namedFunctionRound(candidate.site);
    return {
      id: idOf(candidate),
      file: path,
      ...describe(candidate, source.text, lines, embedding),
      complexity: complexityAt?.(spanOf(candidate.site.node)),
      edit: candidate.written,
      ...(owner && { functionLine: lines.lineAt(owner.startIndex) }),
      ...(wholeFile && { conditional: { start: 0, end: text.length } }),
      ...placeOf(candidate),
      ...(effects && { effects }),
      ...(defines && { defines, definesField: isFieldOf(defines, candidate.site.node) }),
      ...(witnesses && { excuse: { reason: SHORTCUT, missed: true, witnesses } }),
      ...waivers.factsOf(candidate),
    };
  }
  const mutants = await mapPausing(sound, pause, mutantOf);
  const filtered = [...dropped]
    .filter(([candidate]) => isChosen(candidate))
    .sort(([a], [b]) => a.shown.start - b.shown.start)
    .map(([candidate, reason]): Filtered => {
      const { line, column, operator, original, mutated } = describe(candidate, text, lines);
      return { file: path, line, column, operator, original, mutated, reason };
    });
  return {
    mutants,
    standIns: bodies
      .map((one) => ({ ...mutantOf(one), standIn: true }))
      .filter(({ waiver }) => waiver === undefined),
    filtered,
    notes: waivers.notes,
    notAssessed: stretchesOf(path, unreadable, wanted),
    unchanged: unchanged.length,
  };
}
