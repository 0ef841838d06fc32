// What a change did to each of the tests' files, as far as their text can tell.
import { changedLines, mapLines } from '../../../changes/line-map.js';
import { isProgram } from '../../../languages/index.js';
import type { Change, Revision } from '../../../model/change.js';
import type { Span } from '../../../model/edit.js';
import { groupBy } from '../../../model/group-by.js';
import { countFocused, onlyGrew, spareKeys } from '../../../mutate/outline/growth.js';
import { keepsImports } from '../../../mutate/outline/imports.js';
import { outlineFor, type Outline, type OutlinedTest } from '../../../mutate/outline/index.js';
import { belongsToTests } from '../../../mutate/select.js';
import { MANIFEST } from './manifests.js';
import { RUNNER_SETTINGS } from './sides.js';

export interface TestEdit extends Revision {
  oldTests: OutlinedTest[];
  tests: OutlinedTest[];
  /** The old tests that are gone, or that were edited in a way that may check less. */
  touched: OutlinedTest[];
  /** The old tests of a group whose hooks were edited in such a way. */
  hooked: OutlinedTest[];
  /** Which others may check less too: those of this `file`, or `any`. */
  spread?: 'file' | 'any';
}

export const mayWeaken = ({ touched, hooked, spread }: TestEdit): boolean =>
  touched.length + hooked.length > 0 || spread !== undefined;

/** The old tests that may check less. An edit round them, as of a helper, may weaken any in its file. */
export const affectedBy = ({ touched, hooked, spread, oldTests }: TestEdit): OutlinedTest[] =>
  spread ? oldTests : [...new Set([...touched, ...hooked])];

export const pathOf = ({ now, before }: Revision): string => (now ?? before)!.path;

export const wordsOf = (text: string): Set<string> => new Set(text.match(/\w+/g));

/** A row that is appended to JSON gives the one before it a comma. */
const withoutCommas = (text: string) => text.replace(/,(?=\r?$)/gm, '');

const EXCUSE = /\b(skip|disable|ignore|xfail|todo|pending|only)\w*["']?\s*[:=]/gi;

function onlyGainedRows(before: string, now: string): boolean {
  const excusesIn = (text: string) => text.match(EXCUSE)?.length ?? 0;
  const removed = changedLines(withoutCommas(now), withoutCommas(before));
  return removed.size === 0 && excusesIn(now) === excusesIn(before);
}

function touchedIn(before: Outline, now: Outline, words: Set<string>): OutlinedTest[] {
  const [old, fresh] = [before, now].map(({ tests }) => groupBy(tests, ({ key }) => key));
  return before.tests.filter(({ key, shape, isTitle }) => {
    const namesakes = fresh!.get(key) ?? [];
    // Of two functions with one name, only the last exists.
    const isShadowed = !isTitle && namesakes.length > old!.get(key)!.length;
    return (
      isShadowed || !namesakes.some((one) => onlyGrew(shape, one.shape, { words, inTest: true }))
    );
  });
}

async function editOf(revision: Revision): Promise<TestEdit> {
  const { before, now } = revision;
  const [old, fresh] = [before && (await outlineFor(before)), now && (await outlineFor(now))];
  const edit = {
    ...revision,
    oldTests: old?.tests ?? [],
    tests: fresh?.tests ?? [],
    touched: [],
    hooked: [],
  };
  if (countFocused(now?.text) > countFocused(before?.text)) return { ...edit, spread: 'any' };
  if (!before || (now && before.text.trim() === ''))
    return { ...edit, spread: RUNNER_SETTINGS.test(now!.path) ? 'any' : undefined };

  const spread = edit.oldTests.length > 0 ? 'file' : 'any';
  // Under another name, a runner may no longer find it.
  if (now?.path !== before.path) return { ...edit, touched: edit.oldTests, spread };
  if (!old || !fresh) {
    const isData =
      !isProgram(now.path) && !RUNNER_SETTINGS.test(now.path) && !MANIFEST.test(now.path);
    return isData && onlyGainedRows(before.text, now.text) ? edit : { ...edit, spread };
  }
  const words = wordsOf(before.text);
  const isSpare = spareKeys(before.text, fresh.tests);
  const bodies: Span[] = [];
  const onHooks = (body: Span) => void bodies.push(body);
  const keepsRest =
    keepsImports(old.imports, fresh.imports) &&
    (/\.config\./.test(now.path)
      ? old.rest.digest === fresh.rest.digest
      : onlyGrew(old.rest, fresh.rest, { words, inTest: false, isSpare, onHooks }));
  const hooked = old.tests.filter(({ start }) =>
    bodies.some((body) => body.start <= start && start < body.end),
  );
  return {
    ...edit,
    touched: touchedIn(old, fresh, words),
    hooked,
    spread: keepsRest ? undefined : spread,
  };
}

export async function editsOf(revisions: readonly Revision[]): Promise<TestEdit[]> {
  const edits: TestEdit[] = [];
  for (const revision of revisions) edits.push(await editOf(revision));
  return edits;
}

export async function weakensTests(revisions: NonNullable<Change['revisions']>): Promise<boolean> {
  return (await editsOf(await revisions(belongsToTests))).some(mayWeaken);
}

/** The lines that the edit took out or rewrote. */
export function removedBy({ before, now }: Revision): string[] {
  const lines = before?.text.split('\n') ?? [];
  return [...changedLines(now?.text ?? '', before?.text ?? '')].map(
    (line) => lines[line - 1] ?? '',
  );
}

/** The tests that are new or edited. One that only moved is neither. */
export function freshTests(edits: readonly TestEdit[]): OutlinedTest[] {
  const known = new Set(edits.flatMap(({ oldTests }) => oldTests.map(({ shape }) => shape.digest)));
  return edits.flatMap(({ tests }) => tests.filter(({ shape }) => !known.has(shape.digest)));
}

/** Where a reviewer sees the edit of this old test, or else the file's first edit. */
export function placeOfEdit(edit: TestEdit, test?: OutlinedTest): { file: string; line: number } {
  const { before, now, toHeadLine = (line) => line } = edit;
  if (!now || !before) return { file: (now ?? before)!.path, line: 1 };
  const own = test && edit.touched.includes(test) ? test : undefined;
  const heir = own && edit.tests.findLast(({ key }) => key === own.key);
  const isInCode = (line: number) =>
    heir
      ? line >= heir.line && line <= heir.endLine
      : !own && !edit.tests.some((one) => line >= one.line && line <= one.endLine);
  const lines = now.text.split('\n');
  const added = [...changedLines(before.text, now.text)].filter((line) => lines[line - 1]!.trim());
  const removed = [...changedLines(now.text, before.text)].find((line) => line >= (own?.line ?? 1));
  // What was only taken out is shown at the line above it.
  const above = removed && mapLines(now.text, before.text).toHead(removed);
  const line = added.find(isInCode) ?? (own ? above : (above ?? added[0])) ?? heir?.line ?? 1;
  return { file: now.path, line: toHeadLine(line) };
}
