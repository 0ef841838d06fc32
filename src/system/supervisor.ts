import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../model/errors.js';
import { boundedOutput } from './output.js';
import { MARK_VARIABLE, POLL_MS } from './process-table.js';
import { nextMark, processTree, signalProcess } from './process-tree.js';
import { shellCall } from './shell.js';

export type Environment = Record<string, string | undefined>;

export interface Launch {
  command: string;
  cwd: string;
  env: Environment;
}

export interface Limits {
  seconds: number;
  memoryBytes: number;
  signal: AbortSignal;
}

export interface Exit {
  /** Zero only for a command that ended well by itself. */
  code: number;
  /** Set when bugbait ended the command. */
  endedBy?: 'time' | 'memory' | 'signal';
  output: string;
  seconds: number;
  peakBytes: number;
}

/** Time for a test runner to stop what it started elsewhere, such as containers. */
const GRACE_MS = 500;
/** Time for output that is still in the pipes. A stray that holds them is not waited for. */
const DRAIN_MS = 250;

async function within(milliseconds: number, event: Promise<unknown>): Promise<void> {
  const timer = new AbortController();
  await Promise.race([event, sleep(milliseconds, undefined, timer).catch(() => undefined)]);
  timer.abort();
}

/** Runs a shell command with no input, within limits, and leaves none of its processes behind. */
export async function supervise({ command, cwd, env }: Launch, limits: Limits): Promise<Exit> {
  const started = performance.now();
  const elapsedMs = () => performance.now() - started;
  const mark = nextMark();
  const [file, ...args] = shellCall(command, mark);
  const child = spawn(file, args, {
    cwd,
    env: { ...env, [MARK_VARIABLE]: [env[MARK_VARIABLE], mark].filter(Boolean).join(',') },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  await once(child, 'spawn').catch((error: Error) => {
    throw new UserError(`Could not start the test command in ${cwd}: ${error.message}`);
  });
  const output = boundedOutput();
  child.stdout.on('data', output.add);
  child.stderr.on('data', output.add);
  const closed = once(child, 'close');
  let seconds: number | undefined;
  const exited = once(child, 'exit').then(() => (seconds = elapsedMs() / 1000));

  const tree = processTree(mark, child.pid);
  let peakBytes = 0;
  let endedBy: Exit['endedBy'];
  while (!endedBy) {
    await within(POLL_MS, exited);
    if (seconds !== undefined) break;
    const bytes = (await tree.members()).reduce((sum, member) => sum + member.residentBytes, 0);
    peakBytes = Math.max(peakBytes, bytes);
    if (limits.signal.aborted) endedBy = 'signal';
    else if (bytes > limits.memoryBytes) endedBy = 'memory';
    else if (elapsedMs() > limits.seconds * 1000) endedBy = 'time';
  }

  if (endedBy && endedBy !== 'memory') {
    for (const { pid } of await tree.members()) signalProcess(pid, 'SIGTERM');
    await within(GRACE_MS, exited);
  }
  await tree.kill();
  child.kill('SIGKILL');
  await within(DRAIN_MS, closed);
  child.stdout.destroy();
  child.stderr.destroy();

  const code = endedBy ? 1 : (child.exitCode ?? 1);
  return {
    code,
    endedBy,
    output: output.text(),
    seconds: seconds ?? elapsedMs() / 1000,
    peakBytes,
  };
}
