// Finds .bugbait.yml, and lays it under the flags or the inputs.
import { existsSync } from 'node:fs';
import { dirname, join, posix, resolve, win32 } from 'node:path';
import type { Command } from 'commander';
import { messageOf, UserError } from '../../model/errors.js';
import { readFlags } from '../../options/flags.js';
import { CONFIGURATION_FILE, type OptionKey, type Options } from '../../options/table.js';
import { isFolder, statOf } from '../../system/files.js';
import { readGivenText } from '../../system/given-text.js';

const MEGABYTES = 0.1;
const FOLDERS = ['workingDirectory', 'cacheDir', 'reportDir'] as const;

/** Without git, whose start every run would pay for. */
function rootAbove(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : rootAbove(dirname(folder));
}

/** A pull request can edit the file, so it must not lead a run to write elsewhere. */
function folderInside(root: string, given: string, mustExist: boolean): string {
  const path = posix.normalize(given.replaceAll('\\', '/'));
  const parts = path.split('/').filter((part) => part && part !== '.');
  const leadsAway = (_: string, at: number) => {
    const folder = join(root, ...parts.slice(0, at + 1));
    return statOf(folder)?.isSymbolicLink() || existsSync(join(folder, '.git'));
  };
  const leaves = win32.isAbsolute(given) || /^(~|[a-z]:)|\0/i.test(given) || parts[0] === '..';
  if (leaves || parts.some((part) => /^\.git$/i.test(part)) || parts.some(leadsAway)) {
    throw new UserError(
      `${JSON.stringify(given)} is not a plain folder of the repository. Give a path from its root, through no link or submodule, and not into .git. A flag or an input may name any folder.`,
    );
  }
  if (mustExist && !isFolder(join(root, ...parts)))
    throw new UserError(`There is no folder ${JSON.stringify(given)} at the repository's root.`);
  return parts.join('/');
}

async function readConfiguration(root: string): Promise<Partial<Options>> {
  const path = join(root, CONFIGURATION_FILE);
  if (!statOf(path)) {
    if (!existsSync(join(root, '.bugbait.yaml'))) return {};
    throw new UserError(`.bugbait.yaml is not read. Rename it to ${CONFIGURATION_FILE}.`);
  }
  let text: string;
  try {
    // An edit to its target would not show as an edit to the configuration.
    if (statOf(path)?.isSymbolicLink()) throw new Error('it is a symbolic link');
    text = readGivenText(path, MEGABYTES);
  } catch (error) {
    throw new UserError(
      `Could not read ${CONFIGURATION_FILE}: ${messageOf(error)}. Save it as a plain UTF-8 file of up to ${MEGABYTES} MB.`,
    );
  }
  const { parseConfiguration } = await import('../../options/configuration.js');
  return parseConfiguration(text, (folder, mustExist) => folderInside(root, folder, mustExist));
}

/** What the file of the repository round `start` says of the options that are still open. */
export async function configured(
  start: string,
  isOpen: (key: OptionKey) => boolean,
): Promise<Partial<Options>> {
  const root = rootAbove(resolve(start));
  if (!root) return {};
  const all = Object.entries(await readConfiguration(root));
  const values: Partial<Options> = Object.fromEntries(
    all.filter(([key]) => isOpen(key === 'suites' ? 'cmd' : (key as OptionKey))),
  );
  // The file's commands are written for the root, wherever bugbait is started.
  if ((values.cmd || values.suites) && isOpen('workingDirectory')) values.workingDirectory ??= '';
  for (const key of FOLDERS) if (values[key] !== undefined) values[key] = join(root, values[key]);
  return values;
}

/** The file sets what a command has a flag for and was not given, except the keys in `own`. */
export function configuredFor(
  command: Command,
  start: string,
  own: readonly OptionKey[] = [],
): Promise<Partial<Options>> {
  const flags = new Set(command.options.map((flag) => flag.attributeName()));
  return configured(
    start,
    (key) => flags.has(key) && !own.includes(key) && command.getOptionValueSource(key) !== 'cli',
  );
}

/** A flag wins over the file, and the file over a default. */
export async function readCommandOptions(
  command: Command,
  own?: readonly OptionKey[],
): Promise<Options> {
  const flags = readFlags(command);
  return { ...flags, ...(await configuredFor(command, flags.workingDirectory, own)) };
}
