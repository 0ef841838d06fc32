// The job in a tree that has some files as they were, or that runs only some of the tests.
import { join } from 'node:path';
import { closestStep } from '../../../engine/baseline/step.js';
import type { Job } from '../../../engine/job.js';
import { baselineLimits } from '../../../engine/limits.js';
import { runSuite, type Run } from '../../../engine/run.js';
import type { Revision } from '../../../model/change.js';
import { UserError } from '../../../model/errors.js';
import type { FastPath } from '../../../model/fast-path.js';
import { encodeSource, type Source } from '../../../model/source.js';
import { relaunch, undoing, type Launch, type Step, type Suite } from '../../../model/suite.js';
import { targetFor } from '../../../mutate/target.js';
import { parentOf } from '../../../workspace/names.js';
import type { Swap } from '../../../workspace/planter.js';
import { overlaid } from '../../../workspace/workspace.js';

const bytesOf = (source?: Source) => source && encodeSource(source, source.text);

/** Undoing the one would take the other for somebody's edit. */
function refuseNested(paths: string[]): void {
  const files = new Set(paths);
  for (const path of paths)
    for (let folder = parentOf(path); folder; folder = parentOf(folder))
      if (files.has(folder))
        throw new UserError(`${folder} is a file on one side, and a folder on the other.`);
}

/** Of a job with one group. Each revision's `before` takes the place of its `now`. */
export async function takenBack(job: Job, revisions: readonly Revision[]): Promise<Job> {
  const swaps = new Map<string, Swap>();
  const targets = new Map(job.targets);
  for (const { now } of revisions)
    if (now) swaps.set(now.path, { path: now.path, original: bytesOf(now) });
  // Many disks take two names that differ only in case for one file.
  const spellings = new Map([...swaps.keys()].map((path) => [path.toLowerCase(), path]));
  for (const { before } of revisions) {
    if (!before) continue;
    const twin = swaps.has(before.path) ? undefined : spellings.get(before.path.toLowerCase());
    const path = twin ?? before.path;
    swaps.set(path, { ...swaps.get(path), path, content: bytesOf(before) });
    // It holds its own tests.
    if (targets.has(path)) targets.set(path, await targetFor(before));
  }
  const overlay = [...swaps.values()].filter(
    ({ original, content }) => !(original && content?.equals(original)) && (original ?? content),
  );
  refuseNested(overlay.map(({ path }) => path));
  return { ...job, targets, workspace: overlaid(job.workspace, overlay) };
}

export const suiteOf = ({ groups }: Job): Suite => groups[0]!.suites[0]!;

const INTERPRETED = ['javascript', 'python', 'ruby', 'php'];

/** Its test runners build nothing. */
export const isInterpreted = (job: Job): boolean =>
  suiteOf(job).languages?.every((name) => INTERPRETED.includes(name)) === true;

/** `seconds` bounds it, since source may hang on a test that was not written for it. */
export function runOnce(job: Job, suite: Suite, seconds: number): Promise<Run> {
  const limits = baselineLimits(job);
  return runSuite(job, suite, [], { ...limits, seconds: Math.min(seconds, limits.seconds) });
}

/** The step that runs the tests of the job's files. */
export function testStepOf(job: Job): Step | undefined {
  return closestStep(job, job.groups[0]!.mutants, suiteOf(job));
}

/** The suite's builds, and then these steps. */
export function afterBuilds(job: Job, steps: Step[]): Suite {
  const { steps: all, languages } = suiteOf(job);
  return { steps: [...all.filter(({ kind }) => kind === 'build'), ...steps], languages, notes: [] };
}

/** A suite of just these test files, if the runner has one, and needs no step that we cannot read. */
export function suiteFor(job: Job, files: readonly string[]): Suite | undefined {
  const step = testStepOf(job);
  if (typeof step?.fast !== 'object' || !step.fast.takesPaths) return undefined;
  if (suiteOf(job).steps.some(({ kind }) => kind === 'opaque')) return undefined;
  const tests = files.map((file) => join(job.workspace.root, file));
  const launches = step.fast.narrowed?.({ tests, whole: true, fresh: true }) ?? [];
  const { resident } = step.fast;
  function narrowedTo(launch: Launch): Step {
    // What narrows the step must not reach a resident, which is to stay for any selection.
    const unset = undoing(launch.env, step!.env);
    const staying = (own: string[]): Launch => {
      const started = resident!(own);
      return { ...started, env: { ...unset, ...started.env } };
    };
    // The rest of a fast path may be getters.
    const fast = Object.create(step!.fast as FastPath, {
      resident: { value: resident && staying },
    }) as FastPath;
    return { ...relaunch(step!, launch), fast };
  }
  return launches.length > 0 ? afterBuilds(job, launches.map(narrowedTo)) : undefined;
}
