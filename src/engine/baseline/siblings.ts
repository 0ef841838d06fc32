// A command may start one runner several times, as for unit and then integration tests.
import { fileOf, type FastPath, type Selection } from '../../model/fast-path.js';
import { groupBy } from '../../model/group-by.js';
import { undoing, type Launch, type Step } from '../../model/suite.js';

export interface Started {
  step: Step;
  path: FastPath;
}

/** Each of its trials is a new process, so nothing ties it to one step. */
const keepsNothing = (path: Step['fast']): path is FastPath =>
  typeof path === 'object' &&
  path.once !== undefined &&
  !(path.resident ?? path.keeping ?? path.prepare ?? path.replaying ?? path.rebuild);

/** The other steps whose tests can be chosen along with this one's. */
export function joinableSteps(main: Step, steps: readonly Step[]): Started[] {
  if (!keepsNothing(main.fast)) return [];
  return steps.flatMap((step) =>
    step !== main && step.kind === 'test' && keepsNothing(step.fast)
      ? { step, path: step.fast }
      : [],
  );
}

/** One path for all of them. `owners` tells which step ran each test file. */
export function jointPath(
  main: Started,
  siblings: readonly Started[],
  owners: ReadonlyMap<string, Step>,
): FastPath {
  if (siblings.length === 0) return main.path;
  const all = [main, ...siblings];
  const ownerOf = (test: string) =>
    all.find(({ step }) => step === owners.get(fileOf(test))) ?? main;
  // A launch starts from the main step's variables.
  const unset = undoing(main.step.env);
  const once = (selection: Selection): Launch[] =>
    [...groupBy(selection.tests, ownerOf)].flatMap(([{ step, path }, tests]) =>
      path.once!({ ...selection, tests }).map((launch) => ({
        ...launch,
        env: { ...unset, ...step.env, ...launch.env },
      })),
    );
  return {
    once,
    narrowed: all.every(({ path }) => path.narrowed === path.once) ? once : undefined,
    isolates: all.every(({ path }) => path.isolates),
    failedIn: main.path.failedIn,
  };
}
