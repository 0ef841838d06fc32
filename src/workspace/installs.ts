/** A command that installs the project somewhere installs planted code too. Running it again cures that. */
import fs from 'node:fs';
import { join } from 'node:path';
import { projectEnvironment } from '../system/environment.js';
import { readText, replaceFile } from '../system/files.js';
import { supervise } from '../system/supervisor.js';
import type { Place } from './home.js';
import { mentions, scriptsOf } from './scripts.js';
import { TOOLCHAINS } from './toolchains/index.js';

interface Installs {
  commands: string[];
  directory: string;
  /** It decides which environment is installed into. Other variables may be secrets. */
  path?: string;
}

const MOST_SECONDS = 1800;

const recordFile = (state: string) => join(state, 'installs.json');

export const owesInstall = (state: string): boolean => fs.existsSync(recordFile(state));

export const clearInstalls = ({ state }: Place): void =>
  fs.rmSync(recordFile(state), { force: true });

export function installsProject(command: string, root: string, directory: string): boolean {
  const scripts = scriptsOf(command, join(root, directory), root);
  return TOOLCHAINS.some(({ installs }) => installs && mentions(scripts, installs));
}

/** Call it before planted code can be installed. */
export function recordInstalls({ state }: Place, commands: string[], directory: string): void {
  const installs: Installs = { commands, directory, path: process.env.PATH };
  replaceFile(recordFile(state), JSON.stringify(installs), { durable: true });
}

/** Runs what is recorded in the checkout, which must hold no planted file. */
export async function installAgain(place: Place, note: (sentence: string) => void): Promise<void> {
  const text = readText(recordFile(place.state));
  if (!text) return;
  const { commands, directory, path } = JSON.parse(text) as Installs;
  const env = { CI: 'true', ...projectEnvironment(), PATH: path };
  const limits = {
    seconds: MOST_SECONDS,
    memoryBytes: Infinity,
    signal: new AbortController().signal,
  };
  for (const command of commands) {
    const { code } = await supervise([{ command, cwd: join(place.root, directory), env }], limits);
    note(
      code === 0
        ? `Ran \`${command}\` once more on your own code, since it had installed bugbait's changes.`
        : `\`${command}\` may have installed bugbait's changes, and failed when run again on your own code. Install the project again before you use it.`,
    );
  }
  clearInstalls(place);
}
