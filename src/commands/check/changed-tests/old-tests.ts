// The base's tests, less those that the change's source fails on purpose.
import type { Job } from '../../../engine/job.js';
import type { Revision } from '../../../model/change.js';
import { applyEdits } from '../../../model/edit.js';
import { outlineFor, type OutlinedTest } from '../../../mutate/outline/index.js';
import { RERUNS } from './bound.js';
import { affectedBy, mayWeaken, wordsOf, type TestEdit } from './edits.js';
import { isWhole, resultsOf, without, type TestFile } from './results.js';
import { runOnce, suiteOf, takenBack } from './trees.js';

/** The words that the change took out of the program. */
function vanishedFrom(program: Revision[]): Set<string> {
  const [old, fresh] = (['before', 'now'] as const).map((side) =>
    wordsOf(program.map((one) => one[side]?.text).join(' ')),
  );
  return new Set([...old!].filter((word) => !fresh!.has(word)));
}

/** For an old file that names what is gone: the new one, with those of the touched tests that do not. */
async function withOldBodies(edit: TestEdit, vanished: Set<string>): Promise<TestFile[]> {
  const { before, now, tests } = edit;
  if (!before || !now) return [];
  const groupOf = ({ key }: OutlinedTest) => key.split('\0')[0];
  const edits = edit.touched.flatMap((old) => {
    const text = before.text.slice(old.start, old.end);
    if ([...wordsOf(text)].some((word) => vanished.has(word))) return [];
    const heir = tests.find(({ key }) => key === old.key);
    if (heir) return [{ start: heir.start, end: heir.end, text }];
    const sibling = tests.findLast((one) => groupOf(one) === groupOf(old));
    const indent = before.text.slice(before.text.lastIndexOf('\n', old.start) + 1, old.start);
    const start = sibling?.end ?? 0;
    return sibling && !indent.trim() ? [{ start, end: start, text: `\n${indent}${text}` }] : [];
  });
  // Old namesakes have one heir.
  const once = edits.filter(
    (one, at) =>
      one.start === one.end || edits.findIndex(({ start }) => start === one.start) === at,
  );
  const source = { ...now, text: applyEdits(now.text, once) };
  return edits.length > 0
    ? [{ now, before: source, tests: (await outlineFor(source))?.tests ?? [] }]
    : [];
}

/** Today's file passes, and holds all that the old one did. */
function isPartOfToday(edit: TestEdit): boolean {
  const words = wordsOf(edit.now?.text ?? '');
  return !mayWeaken(edit) && [...wordsOf(edit.before?.text ?? '')].every((one) => words.has(one));
}

/** The `passing` files need no run. */
async function attempt(
  job: Job,
  files: TestFile[],
  others: Revision[],
  limits: { seconds: number; runs: number },
  passing: ReadonlySet<TestFile | undefined>,
) {
  const wanted = files.flatMap((file) => (passing.has(file) ? [] : file.tests));
  const tree = { files, others, aside: ({ now }: TestFile) => now };
  const { results, unrun, isGreen } = await resultsOf(job, tree, wanted, limits);
  const broken = new Set(results.filter(isWhole).map(({ file }) => file));
  const failed = results.flatMap(({ outcome, test }) => (outcome === 'fails' && test) || []);
  const kept = files.filter((file) => !broken.has(file));
  return {
    broken,
    isGreen,
    isUnsorted: unrun > 0,
    revisions: [
      ...others,
      ...kept.map((file) => ({ now: file.now, before: without(file, failed) })),
    ],
    passing: kept.flatMap(({ tests }) => tests.filter((test) => !failed.includes(test))),
  };
}

/**
 * What to take back to have them. Nothing if none is left that the change may have weakened, and
 * `unsorted` if it would take too many runs to tell.
 */
export async function passingOldTests(
  job: Job,
  edits: TestEdit[],
  program: Revision[],
  seconds: number,
): Promise<Revision[] | 'unsorted' | undefined> {
  const files = new Map(
    edits.flatMap((edit) =>
      edit.before && edit.oldTests.length > 0
        ? [[edit, { now: edit.now, before: edit.before, tests: edit.oldTests }] as const]
        : [],
    ),
  );
  const others = edits.filter((edit) => !files.has(edit));
  const limits = { seconds, runs: program.length > 0 ? RERUNS.always.old : RERUNS.most };
  const passes = async (revisions: Revision[]) =>
    (await runOnce(await takenBack(job, revisions), suiteOf(job), seconds)).passed;
  const onlyHelpers = ![...files.keys()].some(mayWeaken);
  // They need a run of the whole suite anyway, and it may tell all.
  const asksFirst = onlyHelpers && program.length > 0;
  if (asksFirst && (await passes(edits))) return edits;
  // Any file may use an edited helper. With no edit of the source, some old test is known to fail.
  const isLocal = program.length > 0 && !edits.some(({ spread }) => spread);
  const passing = new Set(isLocal ? edits.filter(isPartOfToday).map((one) => files.get(one)) : []);
  let found = await attempt(job, [...files.values()], others, limits, passing);
  if (found.isUnsorted) return 'unsorted';
  // An old snapshot, fixture or helper may also fail tests that the change leaves alone.
  const isKnownRed =
    asksFirst && found.passing.length === edits.flatMap(({ oldTests }) => oldTests).length;
  const keepsHelpers =
    found.broken.size === 0 &&
    !isKnownRed &&
    (!others.some(mayWeaken) || found.isGreen || (await passes(found.revisions)));
  const { broken } = found;
  if (!keepsHelpers) {
    if (onlyHelpers) return undefined;
    const vanished = vanishedFrom(program);
    const mended: TestFile[] = [];
    for (const [edit, file] of files)
      mended.push(...(broken.has(file) ? await withOldBodies(edit, vanished) : [file]));
    found = await attempt(job, mended, [], limits, new Set());
    if (found.isUnsorted) return 'unsorted';
  }
  const matters = (edit: TestEdit) => {
    if (!files.has(edit)) return keepsHelpers && mayWeaken(edit);
    const own = found.passing.filter(
      ({ path }) => path === edit.before?.path || path === edit.now?.path,
    );
    // A mended file has today's helpers and hooks, so only its old bodies can catch more.
    const isMended = broken.has(files.get(edit)!);
    const keys = new Set((isMended ? edit.touched : affectedBy(edit)).map(({ key }) => key));
    return own.some(({ key }) => keys.has(key));
  };
  return edits.some(matters) ? found.revisions : undefined;
}
