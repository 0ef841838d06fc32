import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const LIMIT_MS = 60_000;
const POLL_MS = 4;

/** Starts the command. Unlike the benchmark's `timed`, it leaves what a kill orphans running. */
export function launch(cli, args, { cwd, env }) {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: LIMIT_MS,
    killSignal: 'SIGKILL',
  });
  const start = performance.now();
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    running: () => child.exitCode === null && child.signalCode === null,
    signal: (name) => child.kill(name),
    ended: new Promise((resolve, reject) => {
      child.on('error', reject).on('close', (code) => {
        resolve({ code, output, hung: performance.now() - start >= LIMIT_MS });
      });
    }),
  };
}

/** Waits for a moment of the plan, and says whether the run lasted that long. */
export async function reach({ event, count, delay }, run, countOf) {
  while (run.running() && countOf(event) < count) await sleep(POLL_MS);
  await Promise.race([sleep(delay), run.ended]);
  return run.running();
}
