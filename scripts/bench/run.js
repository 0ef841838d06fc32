import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';

const GRACE_MS = 5000;
const STACK_FRAME = /^\s+(at |\d+: )/;

function signalGroup(child, signal) {
  try {
    process.kill(-child.pid, signal);
  } catch {
    // It has already ended.
  }
}

/** Runs a program to its end, or for `limit` seconds, and says how long it took. */
export function timed([program, ...args], { cwd, env, limit }) {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const stdio = ['ignore', 'pipe', 'pipe'];
    const child = spawn(program, args, { cwd, env, stdio, detached: true });
    const result = { stdout: '', stderr: '', timedOut: false };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (result[name] += text));
    }
    // A gentle signal comes first, so that bugbait can put the checkout back.
    const stop = () => {
      signalGroup(child, 'SIGTERM');
      setTimeout(() => signalGroup(child, 'SIGKILL'), GRACE_MS).unref();
    };
    let interrupted = false;
    const interrupt = () => {
      interrupted = true;
      stop();
    };
    const expire = () => {
      result.timedOut = true;
      stop();
    };
    const timer = limit && setTimeout(expire, limit * 1000);
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
    child.on('error', (error) => (result.stderr += error.message));
    child.on('exit', () => {
      result.seconds = (performance.now() - start) / 1000;
      signalGroup(child, 'SIGKILL');
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
      if (interrupted) reject(new Interrupted('Interrupted.'));
      else resolve({ ...result, code });
    });
  });
}

export class Interrupted extends Error {}

/** An error that says how a run failed, with the end of its output. */
export function failure(what, { code, timedOut, seconds, stdout, stderr }) {
  if (timedOut) return new Error(`${what} was stopped after ${Math.round(seconds)} s.`);
  const end = stripVTControlCharacters(`${stdout}\n${stderr}`)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !STACK_FRAME.test(line))
    .slice(-20)
    .map((line) => line.slice(0, 300));
  return new Error(`${what} exited with ${code}:\n${end.join('\n')}`);
}

/** For one row of the table: what was measured, or why nothing was. */
export async function attempt(name, measure) {
  console.error(`Measuring ${name}`);
  try {
    return { name, ...(await measure()) };
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    return { name, error: error.message };
  }
}
