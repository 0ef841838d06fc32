/** A command that installs the project somewhere installs planted code too. Running it again cures that. */
import fs from 'node:fs';
import { join } from 'node:path';
import { projectEnvironment } from '../system/environment.js';
import { readText, replaceFile } from '../system/files.js';
import { repoint } from '../system/paths.js';
import { supervise, type Environment } from '../system/supervisor.js';
import type { Place } from './home.js';
import { mentions, scriptsOf } from './scripts.js';
import { TOOLCHAINS } from './toolchains/index.js';

interface Installs {
  commands: string[];
  directory: string;
  /** It decides which environment is installed into. Other variables may be secrets. */
  path?: string;
}

/** The part of a workspace that an install needs. */
interface Site {
  root: string;
  env: Environment;
  runWith<T>(versions: [], run: () => Promise<T>): Promise<T>;
}

type Note = (sentence: string) => void;

const MOST_SECONDS = 1800;

const recordFile = (state: string) => join(state, 'installs.json');

export const owesInstall = (state: string): boolean => fs.existsSync(recordFile(state));

export function installsProject(
  command: string,
  root: string,
  directory: string,
  how: 'installs' | 'links' = 'installs',
): boolean {
  const scripts = scriptsOf(command, join(root, directory), root);
  return TOOLCHAINS.some(({ [how]: pattern }) => pattern && mentions(scripts, pattern));
}

/** Call it before planted code can be installed. */
export function recordInstalls({ state }: Place, commands: string[], directory: string): void {
  const installs: Installs = { commands, directory, path: process.env.PATH };
  replaceFile(recordFile(state), JSON.stringify(installs), { durable: true });
}

function readInstalls({ state }: Place): Installs | undefined {
  const text = readText(recordFile(state));
  return text ? (JSON.parse(text) as Installs) : undefined;
}

/** Not even a cancelled run may skip it. */
async function succeeds(launch: {
  command: string;
  cwd: string;
  env: Environment;
}): Promise<boolean> {
  const signal = new AbortController().signal;
  const { code } = await supervise([launch], {
    seconds: MOST_SECONDS,
    memoryBytes: Infinity,
    signal,
  });
  return code === 0;
}

const describeFailure = (command: string) =>
  `\`${command}\` may have installed bugbait's changes, and failed when run again on your own code. Install the project again before you use it.`;

/** Runs what is recorded in a workspace, so that the checkout gets none of its output. */
export async function installAgainIn(site: Site, place: Place, note: Note): Promise<void> {
  const installs = readInstalls(place);
  if (!installs) return;
  const { commands, directory } = installs;
  const links = (command: string) => installsProject(command, place.root, directory, 'links');
  // A link must lead to the checkout, not to a copy that holds the next run's mutants.
  if (site.root !== place.root && commands.some(links)) return;
  for (const command of commands) {
    const launch = {
      command: repoint(command, place.root, site.root),
      cwd: join(site.root, directory),
      env: site.env,
    };
    if (!(await site.runWith([], () => succeeds(launch)))) note(describeFailure(command));
  }
  fs.rmSync(recordFile(place.state));
}

/** Runs what is recorded in the checkout, which must hold no planted file. */
export async function installAgain(place: Place, note: Note): Promise<void> {
  const installs = readInstalls(place);
  if (!installs) return;
  const env = { CI: 'true', ...projectEnvironment(), PATH: installs.path };
  for (const command of installs.commands) {
    note(
      (await succeeds({ command, cwd: join(place.root, installs.directory), env }))
        ? `Ran \`${command}\` once more on your own code, since it had installed bugbait's changes.`
        : describeFailure(command),
    );
  }
  fs.rmSync(recordFile(place.state));
}
