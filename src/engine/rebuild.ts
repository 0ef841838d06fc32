// Takes mutants, switches and probes out of the build output.
import type { NotingHost } from '../model/host.js';
import { relaunch, type Step } from '../model/suite.js';
import { Interruption, type Job, type Rebuild } from './job.js';
import { baselineLimits } from './limits.js';
import { runBuilds, runSuite } from './run.js';

/** Any other step may build too. */
const needsAll = ({ suite, runner }: Rebuild) =>
  !runner || suite.steps.some(({ kind }) => kind === 'opaque');

function buildsOf({ suite, runner }: Rebuild): Step[] {
  const own = runner?.path.rebuild ? [relaunch(runner.step, runner.path.rebuild)] : [];
  return [...suite.steps.filter(({ kind }) => kind === 'build'), ...own];
}

async function rebuild(wanted: Rebuild): Promise<void> {
  const { job, suite } = wanted;
  const limits = baselineLimits(job);
  job.host.phase?.('rebuild');
  // If time runs out, the workspace undoes what the other steps made.
  if (needsAll(wanted)) {
    try {
      return void (await runSuite(job, suite, [], limits));
    } catch (error) {
      if (!(error instanceof Interruption && error.stop === 'budget')) throw error;
    }
  }
  await runBuilds({ ...job, deadline: Infinity }, buildsOf(wanted), [], limits);
}

function covers(one: Rebuild, other: Rebuild): boolean {
  const placeOf = ({ runner }: Rebuild) => `${runner?.step.cwd}\0${runner?.step.label}`;
  return (
    one.command === other.command &&
    (needsAll(one) || (!needsAll(other) && placeOf(one) === placeOf(other)))
  );
}

export async function rebuildOrOwe(wanted: Rebuild): Promise<void> {
  const { owed } = wanted.job;
  const isFree = !needsAll(wanted) && buildsOf(wanted).length === 0;
  if (!owed || isFree) return rebuild(wanted);
  if (owed.some((one) => covers(one, wanted))) return;
  owed.splice(0, Infinity, ...owed.filter((one) => !covers(wanted, one)), wanted);
}

/** Makes the rebuilds that are owed, but for those of these commands. */
export async function settle(owed: Rebuild[], host: NotingHost, but: string[] = []): Promise<void> {
  for (const one of owed.filter(({ command }) => !but.includes(command))) {
    await rebuild({ ...one, job: { ...one.job, host } });
    owed.splice(owed.indexOf(one), 1);
  }
}

/** A command brings its own output up to date, but its tests may also run what another has built. */
export function settleOthers({ owed = [], host, groups }: Job): Promise<void> {
  const own = groups.map(({ command }) => command);
  return settle(owed, host, own);
}
