// Which of the configuration's suites a file belongs to.
import { languageOf } from '../../languages/index.js';
import type { ChangeReader } from '../../model/change.js';
import { pathObjector } from '../../mutate/select.js';
import { CONFIGURATION_FILE, type Options, type SuiteOptions } from '../../options/table.js';
import type { Repository } from '../../system/git.js';

const isBelow = (directory: string, path: string) => !directory || path.startsWith(`${directory}/`);

/** Gives the first suite that would mutate a path. */
export function suiteFinder(
  suites: SuiteOptions[] = [],
  exclude: string[] = [],
): (path: string) => SuiteOptions | undefined {
  const objectors = suites.map((suite) => pathObjector({ ...suite, exclude }));
  return (path) => suites.find((_, at) => !objectors[at]?.(path));
}

/** The suites whose folder holds a path, such as that of a test. */
export function suitesAbove(suites: SuiteOptions[], path: string): SuiteOptions[] {
  return suites.filter(({ directory }) => isBelow(directory, path));
}

/** Lets the suites choose the files. One that none includes is for the top-level `cmd`, if any. */
export function withinSuites(
  readChange: ChangeReader,
  { suites, cmd, include, exclude }: Options,
  { directory }: Pick<Repository, 'directory'>,
): ChangeReader {
  if (!suites) return readChange;
  const suiteOf = suiteFinder(suites);
  const objection = pathObjector({ include, exclude, directory });
  const ownSuiteOf = suiteFinder(suites, exclude);
  /** A suite may lie in a folder, such as `docs`, that is left out by default. */
  const isAskedFor = (path: string) =>
    !/^(outside|excluded|not included)/.test(objection(path) ?? '') && ownSuiteOf(path);
  return async (root, wanted) => {
    const change = await readChange(root, (path) =>
      suiteOf(path) ? Boolean(languageOf(path) && isAskedFor(path)) : Boolean(cmd) && wanted(path),
    );
    const cause = `no suite in ${CONFIGURATION_FILE} includes it`;
    const strays = cmd ? [] : change.paths.filter((path) => wanted(path) && !suiteOf(path));
    const notAssessed = [...change.notAssessed, ...strays.map((file) => ({ file, cause }))];
    return { ...change, notAssessed };
  };
}
