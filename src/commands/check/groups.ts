import { join, posix } from 'node:path';
import { targetOf, type Group, type Job } from '../../engine/job.js';
import { UserError } from '../../model/errors.js';
import { groupBy } from '../../model/group-by.js';
import type { Host } from '../../model/host.js';
import type { Mutant } from '../../model/mutant.js';
import { detectCommand, detectRunnerAlone, resolveSuites } from '../../runners/index.js';
import type { Repository } from '../../system/git.js';
import { repoint } from '../../system/paths.js';
import { quotePath } from '../../system/shell.js';

export interface Grouping extends Pick<Job, 'targets'> {
  /** The checkout, and the working directory inside it. */
  place: Pick<Repository, 'root' | 'directory'>;
  cmd: string | undefined;
  host: Host;
}

/** The command for a file's mutants, as for the checkout: one per file under `{file}`, or per project. */
export function commandsFor(paths: Iterable<string>, grouping: Grouping): Map<string, string[]> {
  const { place, cmd, host } = grouping;
  const cwd = join(place.root, place.directory);
  const announced = new Set<string>();

  function commandFor(path: string): string {
    const file = posix.relative(`/${place.directory}`, `/${path}`);
    if (cmd) return cmd.replace(/(["']?)\{file\}\1/g, () => quotePath(file));
    const detected = detectCommand(cwd, file, targetOf(grouping, path).language);
    if (!detected) {
      throw new UserError(
        `Found no test command for ${path}. Give one with cmd, or leave the file out with exclude.`,
      );
    }
    const { command, evidence } = detected;
    if (!announced.has(command)) host.log(`Test command: ${command} (detected from ${evidence})`);
    announced.add(command);
    return command;
  }

  return groupBy(paths, commandFor);
}

/** The groups for the tree at `root`, which may be a copy of the checkout. */
export function groupByCommand(
  mutants: Mutant[],
  commands: ReadonlyMap<string, string[]>,
  { place, cmd }: Grouping,
  root: string,
): Group[] {
  const cwd = join(root, place.directory);

  function runnerAlone(detected: string): ReturnType<NonNullable<Group['lastResort']>> {
    const command = detectRunnerAlone(cwd, detected);
    return command ? { command, suites: resolveSuites(command, cwd) } : undefined;
  }

  const files = groupBy(mutants, ({ file }) => file);
  return [...commands].map(([command, paths]) => ({
    command,
    suites: resolveSuites(repoint(command, place.root, root), cwd),
    lastResort: cmd ? undefined : () => runnerAlone(command),
    mutants: paths.flatMap((path) => files.get(path) ?? []),
  }));
}
