import { join, posix } from 'node:path';
import type { Group } from '../../engine/job.js';
import { languageOf } from '../../languages/index.js';
import { UserError } from '../../model/errors.js';
import { groupBy } from '../../model/group-by.js';
import type { Host } from '../../model/host.js';
import type { Mutant } from '../../model/mutant.js';
import type { Options } from '../../options/table.js';
import { detectCommand, detectRunnerAlone, resolveSuites } from '../../runners/index.js';
import type { Repository } from '../../system/git.js';
import { repoint } from '../../system/paths.js';
import { quotePath } from '../../system/shell.js';
import { suiteFinder } from './suites.js';

export interface Grouping extends Pick<Options, 'cmd' | 'suites'> {
  /** The checkout, and the working directory inside it. */
  place: Pick<Repository, 'root' | 'directory'>;
}

export interface FileCommand {
  command: string;
  /** What gave it away, unless the user gave it. */
  evidence?: string;
}

/** A command for the folder `to`, as it is typed in `from`. Both are relative to the repository. */
export function fromFolder(from: string, to: string, command: string): string {
  const path = posix.relative(`/${from}`, `/${to}`);
  return path ? `cd ${quotePath(path)} && ${command}` : command;
}

/** Gives the command for a file's mutants, as for the checkout. */
export function commandFinder({
  place,
  cmd,
  suites,
}: Grouping): (path: string) => FileCommand | undefined {
  const suiteOf = suiteFinder(suites);
  return (path) => {
    const { directory = place.directory, cmd: given = cmd } = suiteOf(path) ?? {};
    const file = posix.relative(`/${directory}`, `/${path}`);
    const found = given
      ? { command: given.replace(/(["']?)\{file\}\1/g, () => quotePath(file)) }
      : detectCommand(join(place.root, directory), file, languageOf(path)?.name ?? '');
    return found && { ...found, command: fromFolder(place.directory, directory, found.command) };
  };
}

/** The files of each command: one file under `{file}`, or else those of a suite or a project. */
export function commandsFor(
  paths: Iterable<string>,
  grouping: Grouping,
  host: Host,
): Map<string, string[]> {
  const commandOf = commandFinder(grouping);
  const announced = new Set<string>();
  return groupBy(paths, (path) => {
    const found = commandOf(path);
    if (!found) {
      throw new UserError(
        `Found no test command for ${path}. Give one with cmd, or leave the file out with exclude.`,
      );
    }
    const { command, evidence } = found;
    if (evidence && !announced.has(command))
      host.log(`Test command: ${command} (detected from ${evidence})`);
    announced.add(command);
    return command;
  });
}

/** The groups for the tree at `root`, which may be a copy of the checkout. */
export function groupByCommand(
  mutants: Mutant[],
  commands: ReadonlyMap<string, string[]>,
  grouping: Grouping,
  root: string,
): Group[] {
  const { place } = grouping;
  const commandOf = commandFinder(grouping);
  const cwd = join(root, place.directory);

  const inTree = (paths: string[]) => paths.map((path) => join(root, path));

  function runnerAlone(
    detected: string,
    paths: string[],
  ): ReturnType<NonNullable<Group['lastResort']>> {
    const command = detectRunnerAlone(cwd, detected);
    return command ? { command, suites: resolveSuites(command, cwd, inTree(paths)) } : undefined;
  }

  const files = groupBy(mutants, ({ file }) => file);
  return [...commands].map(([command, paths]) => ({
    command,
    paths,
    suites: resolveSuites(repoint(command, place.root, root), cwd, inTree(paths)),
    lastResort: commandOf(paths[0] ?? '')?.evidence ? () => runnerAlone(command, paths) : undefined,
    mutants: paths.flatMap((path) => files.get(path) ?? []),
  }));
}
