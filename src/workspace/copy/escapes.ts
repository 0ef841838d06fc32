/** Evidence that tests which are started in a copy still use the checkout. */
import fs from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import type { Source } from '../../model/source.js';
import type { Repository } from '../../system/git.js';
import { isInside, repoint } from '../../system/paths.js';
import { supervise, type Limits } from '../../system/supervisor.js';
import { mentions, scriptsOf, type Script } from '../scripts.js';
import { TOOLCHAINS } from '../toolchains/index.js';
import type { Workspace } from '../workspace.js';
import { isDistinctive } from './content.js';

const ELSEWHERE =
  /\b(docker|docker-compose|podman|nerdctl|kubectl|vagrant|ssh|ddev|lando|sail|devcontainer)\b/;

const names = (text: string, folder: string) => repoint(text, folder, '') !== text;

/** A path to the checkout that the copy cannot turn to itself. Known before anything runs. */
export function fixedPath(
  { root, directory }: Repository,
  commands: readonly string[],
  sources: readonly Source[],
  counts: (script: Script) => boolean = () => true,
): string | undefined {
  if (!isDistinctive(root)) return undefined;
  const source = sources.find(({ text }) => names(text, root));
  if (source) return `${source.path} holds the checkout's path`;
  const below = isInside(homedir(), root) && relative(homedir(), root);
  const spellings = below ? ['~', '$HOME', '${HOME}'].map((home) => `${home}/${below}`) : [];
  const scripts = commands.flatMap((command) => scriptsOf(command, join(root, directory), root));
  for (const { text, file } of scripts.filter(counts)) {
    // The launchers of an environment outside name only that environment.
    const isOutside = file !== undefined && !isInside(root, file);
    if ([...spellings, ...(isOutside ? [root] : [])].some((folder) => names(text, folder)))
      return `${file ?? 'the test command'} holds the checkout's path`;
  }
  return undefined;
}

/** Whether the tests run where a mount or a synced folder gives them their files. */
export function runsElsewhere({ root, directory }: Repository, command: string): boolean {
  return mentions(scriptsOf(command, join(root, directory), root), ELSEWHERE);
}

/** Runs the command once more in the copy, and gives one of `paths` that it loads from the checkout. */
export async function loadedFromCheckout(
  { root, directory }: Repository,
  workspace: Workspace,
  { command, paths, limits }: { command: string; paths: readonly string[]; limits: Limits },
): Promise<string | undefined> {
  const traces = TOOLCHAINS.flatMap(({ tracer }) => {
    const own = paths.filter((path) => tracer?.files.test(path));
    if (!tracer || own.length === 0) return [];
    return [{ tracer, own, folder: fs.mkdtempSync(join(workspace.scratch, 'trace')) }];
  });
  if (traces.length === 0) return undefined;
  const env = { ...workspace.env };
  for (const { tracer, folder } of traces) Object.assign(env, tracer.variables(folder));
  const cwd = join(workspace.root, directory);
  const launch = { command: repoint(command, root, workspace.root), cwd, env };
  await workspace.runWith([], () => supervise([launch], limits));
  return traces.flatMap(({ tracer, own, folder }) =>
    own.filter((path) => tracer.hasLoaded(folder, join(root, path))),
  )[0];
}
