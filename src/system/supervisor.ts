import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { UserError } from '../model/errors.js';
import type { Launch } from '../model/suite.js';
import { boundedOutput, type OutputBuffer } from './output.js';
import { pauseAfter } from './pace.js';
import { MARK_VARIABLE, POLL_MS } from './process-table.js';
import { nextMark, processTree, signalProcess } from './process-tree.js';
import { markIsIndelible, shellCall } from './shell.js';
import { stopwatch } from './stopwatch.js';
import { registerGroup } from './watchdog.js';
import { waitFor } from './wait.js';

export type Environment = Record<string, string | undefined>;

export interface Limits {
  seconds: number;
  memoryBytes: number;
  signal: AbortSignal;
  /** Asked now and then, with the seconds spent so far (see stopwatch.ts), and those on a core. True counts as `time`. */
  isOver?(spent: number, busy: number): boolean;
  /** Called just before each command starts. */
  onLaunch?(index: number): void;
}

export interface Exit {
  /** Of the last command that was started. Zero only if it ended well by itself. */
  code: number;
  /** Set when bugbait ended it. */
  endedBy?: 'time' | 'memory' | 'signal';
  /** Of each command that was started. */
  outputs: string[];
  seconds: number;
  /** It was asleep for most of that time. */
  slept: boolean;
  /** As last seen; zero where the system does not tell. */
  cpuSeconds: number;
  peakBytes: number;
}

/** Time for a test runner to stop what it started elsewhere, such as containers. */
const GRACE_MS = 500;
/** Time for output that is still in the pipes. A stray that holds them is not waited for. */
const DRAIN_MS = 250;

interface Started {
  child: ChildProcess;
  output: OutputBuffer;
  exited: Promise<unknown>;
  closed: Promise<unknown>;
}

/** The command waits until the watchdog knows of it, and never starts if bugbait dies before that. */
const GATE = process.platform === 'win32' ? '' : 'read -r _ || exit; exec </dev/null; ';

async function start({ command, cwd, env }: Launch, mark: string): Promise<Started> {
  const [file, ...args] = shellCall(GATE + command, mark);
  const child = spawn(file, args, {
    cwd,
    env: { ...env, [MARK_VARIABLE]: [env[MARK_VARIABLE], mark].filter(Boolean).join(',') },
    stdio: 'pipe',
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  await once(child, 'spawn').catch((error: Error) => {
    throw new UserError(`Could not start the test command in ${cwd}: ${error.message}`);
  });
  const output = boundedOutput();
  child.stdout.on('data', output.add);
  child.stderr.on('data', output.add);
  return { child, output, exited: once(child, 'exit'), closed: once(child, 'close') };
}

/**
 * Runs shell commands in turn, up to the first that fails, with no input and within limits. What
 * one leaves running, such as a server, lives until the last has ended, and no longer.
 */
export async function supervise(launches: readonly Launch[], limits: Limits): Promise<Exit> {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const mark = nextMark();
  const tree = processTree(mark);
  const started: Started[] = [];
  const unregister: (() => void)[] = [];
  const exit: Omit<Exit, 'outputs'> = {
    code: 0,
    seconds: 0,
    slept: false,
    cpuSeconds: 0,
    peakBytes: 0,
  };
  const clock = stopwatch();

  const mayRest = markIsIndelible();

  function isOver(): boolean {
    const { spent, asleep, cpu } = clock.read();
    return limits.isOver?.(spent, Math.min(spent - asleep, cpu)) === true;
  }

  async function watch({ child, exited }: Started): Promise<Exit['endedBy']> {
    let nextLook = 0;
    for (;;) {
      await waitFor(POLL_MS, exited);
      if (child.exitCode !== null || child.signalCode !== null) return undefined;
      if (limits.signal.aborted) return 'signal';
      if (isOver()) return 'time';
      // Rounded down to a tick.
      if (performance.now() + POLL_MS <= nextLook) continue;
      const members = await tree.members();
      const bytes = members.reduce((sum, member) => sum + member.residentBytes, 0);
      clock.look(elapsed(), members);
      // A process's own peak shows what came and went between two looks.
      const peaks = members.map((member) => member.peakBytes ?? 0);
      exit.peakBytes = Math.max(exit.peakBytes, bytes, ...peaks);
      if (bytes > limits.memoryBytes) return 'memory';
      if (elapsed() > limits.seconds || isOver()) return 'time';
      if (mayRest) nextLook = performance.now() + pauseAfter({ seconds: elapsed(), bytes }, limits);
    }
  }

  try {
    for (const [index, launch] of launches.entries()) {
      limits.onLaunch?.(index);
      const current = await start(launch, mark);
      started.push(current);
      tree.adopt(current.child.pid);
      unregister.push(registerGroup(current.child.pid, launch.cwd));
      current.child.stdin?.on('error', () => undefined).end(GATE && '\n');
      exit.endedBy = await watch(current);
      exit.seconds = elapsed();
      exit.cpuSeconds = clock.read().cpu;
      exit.slept = clock.read().asleep > clock.read().spent / 2;
      exit.code = current.child.exitCode ?? 1;
      if (exit.endedBy && exit.endedBy !== 'memory') {
        exit.code = 1;
        for (const { pid } of await tree.members()) signalProcess(pid, 'SIGTERM');
        // Not `exited`: the shell ends at once, and the runner below it would get no time.
        await waitFor(GRACE_MS, current.closed);
      }
      if (exit.code !== 0) break;
    }
  } finally {
    await tree.kill();
    for (const forget of unregister) forget();
    await waitFor(DRAIN_MS, Promise.all(started.map(({ closed }) => closed)));
    for (const { child } of started) {
      child.kill('SIGKILL');
      child.stdout?.destroy();
      child.stderr?.destroy();
    }
  }
  return { ...exit, outputs: started.map(({ output }) => output.text()) };
}
