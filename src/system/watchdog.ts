/** Knows the test processes that are running, and ends them if bugbait itself is killed. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { isInside } from './paths.js';

/** The folder in which each process group was started. */
const groups = new Map<number, string>();
let listener: Writable | undefined;

/** Its input ends when bugbait does, however that comes. The last line has the groups to end. */
const SCRIPT = `while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
if [ -f "$1" ]; then echo > "$1"; fi`;

const tell = () => listener?.write(`${[...groups.keys()].join(' ')}\n`);

/** Gives the function to call once the group has ended. */
export function registerGroup(leader: number | undefined, cwd: string): () => void {
  if (leader === undefined) return () => undefined;
  groups.set(leader, cwd);
  tell();
  return () => {
    groups.delete(leader);
    tell();
  };
}

export const runsIn = (root: string): boolean =>
  [...groups.values()].some((cwd) => isInside(root, cwd));

/** When the tests have been ended, `stamp` gets that time, if it exists. Gives the way to stop. */
export function startWatchdog(stamp: string): () => Promise<void> {
  if (process.platform === 'win32') return async () => undefined;
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'bugbait-watchdog', stamp], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Without it, restore still ends the processes, only later.
  const ended = once(child, 'exit').catch(() => undefined);
  listener = child.stdin.on('error', () => undefined);
  return async () => {
    listener = undefined;
    child.stdin.end();
    await ended;
  };
}
