// The base's tests, less those that the change's source fails on purpose.
import type { Job } from '../../../engine/job.js';
import type { Revision } from '../../../model/change.js';
import { applyEdits } from '../../../model/edit.js';
import { outlineFor } from '../../../mutate/outline/index.js';
import { mayWeaken, type TestEdit } from './edits.js';
import { isWhole, resultsOf, without, type TestFile } from './results.js';

/** The new file with the old text of its edited tests, for an old file that names what is gone. */
async function withOldBodies({ before, now, touched, tests }: TestEdit): Promise<TestFile[]> {
  if (!before || !now) return [];
  const edits = tests.flatMap(({ key, start, end }) => {
    const old = touched.find((one) => one.key === key);
    return old ? [{ start, end, text: before.text.slice(old.start, old.end) }] : [];
  });
  const source = { ...now, text: applyEdits(now.text, edits) };
  return edits.length > 0
    ? [{ now, before: source, tests: (await outlineFor(source))?.tests ?? [] }]
    : [];
}

async function attempt(job: Job, files: TestFile[], others: Revision[], seconds: number) {
  const wanted = files.flatMap(({ tests }) => tests);
  const results = await resultsOf(job, { files, others, aside: ({ now }) => now }, wanted, seconds);
  const broken = new Set(results.filter(isWhole).map(({ file }) => file));
  const failed = results.flatMap(({ outcome, test }) => (outcome === 'fails' && test) || []);
  const kept = files.filter((file) => !broken.has(file));
  return {
    broken,
    revisions: [
      ...others,
      ...kept.map((file) => ({ now: file.now, before: without(file, failed) })),
    ],
    passing: kept.flatMap(({ tests }) => tests.filter((test) => !failed.includes(test))),
  };
}

/** What to take back to have them. Nothing if none is left that the change may have weakened. */
export async function passingOldTests(
  job: Job,
  edits: TestEdit[],
  seconds: number,
): Promise<Revision[] | undefined> {
  const files = new Map(
    edits.flatMap((edit) =>
      edit.before && edit.oldTests.length > 0
        ? [[edit, { now: edit.now, before: edit.before, tests: edit.oldTests }] as const]
        : [],
    ),
  );
  const others = edits.filter((edit) => !files.has(edit));
  let found = await attempt(job, [...files.values()], others, seconds);
  let keepsHelpers = true;
  if (found.broken.size > 0) {
    const mended: TestFile[] = [];
    for (const [edit, file] of files)
      mended.push(...(found.broken.has(file) ? await withOldBodies(edit) : [file]));
    // The new files may need the new helpers.
    found = await attempt(job, mended, [], seconds);
    keepsHelpers = false;
  }
  const matters = (edit: TestEdit) => {
    if (!files.has(edit)) return keepsHelpers && mayWeaken(edit);
    const own = found.passing.filter(
      ({ path }) => path === edit.before?.path || path === edit.now?.path,
    );
    return own.some(({ key }) => edit.spread ?? edit.touched.some((test) => test.key === key));
  };
  return edits.some(matters) ? found.revisions : undefined;
}
