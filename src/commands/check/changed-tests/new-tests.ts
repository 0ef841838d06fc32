// Runs the change's new and edited tests on the base's source. This informs, and never gates.
import type { Job } from '../../../engine/job.js';
import type { Revision } from '../../../model/change.js';
import type { NewTest } from '../../../model/report.js';
import { outlineFor, type OutlinedTest } from '../../../mutate/outline/index.js';
import { nameOf } from '../../../mutate/outline/names.js';
import { RERUNS } from './bound.js';
import { freshTests, type TestEdit } from './edits.js';
import { resultsOf, without, type TestFile } from './results.js';

export async function newTestsOnBase(
  job: Job,
  edits: TestEdit[],
  program: Revision[],
  seconds: number,
): Promise<{ tests: NewTest[]; unrun: number; late: number }> {
  const fresh = freshTests(edits);
  const digests = new Set(fresh.map(({ shape }) => shape.digest));
  const isFresh = ({ shape }: OutlinedTest) => digests.has(shape.digest);
  const homeless: OutlinedTest[] = [];
  const asides = new Map<TestFile, Revision['before']>();
  for (const { before, now, tests } of edits) {
    if (!now || !tests.some(isFresh)) continue;
    // Rust's tests share their file with the program.
    const shared = program.find((one) => one.now?.path === now.path);
    if (!shared) asides.set({ now, before: now, tests }, before);
    else if (!shared.before) homeless.push(...tests.filter(isFresh));
    else {
      const file = {
        now,
        before: shared.before,
        tests: (await outlineFor(shared.before))?.tests ?? [],
      };
      asides.set(file, without(file, file.tests));
    }
  }
  const files = [...asides.keys()];
  const others = program.filter(({ now }) => !files.some((file) => file.now?.path === now?.path));
  const wanted = files.flatMap(({ tests }) => tests.filter(isFresh));
  const { results, unrun, late } = await resultsOf(
    job,
    { files, others, aside: (file) => asides.get(file) },
    wanted,
    { seconds, runs: program.length > 0 ? RERUNS.always.new : RERUNS.most },
  );
  // Kotlin's compiler keeps the classes of a file that has gone, and a test may pass on those.
  const mayBeStale = program.some(({ before, now }) => !before && now?.path.endsWith('.kt'));
  const sure = results.filter(({ outcome }) => outcome !== 'passes' || !mayBeStale);
  const tests = [
    ...sure.map(({ name, outcome }) => ({ name, onBase: outcome })),
    ...homeless.map((test) => ({ name: nameOf(test), onBase: 'does-not-load' as const })),
  ];
  return { tests, unrun, late };
}
