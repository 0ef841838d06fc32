// V8 optimises busy JavaScript on other threads. In a small check that is a third of bugbait's CPU
// time, and the check is over before it pays.
import { setFlagsFromString } from 'node:v8';

/** A run that has used this much is no small one. */
const WORTH_OPTIMISING_MICROSECONDS = 1_500_000;
const LOOK_MS = 500;

let timer: NodeJS.Timeout | undefined;

/** Call it before long work that gives no timer a turn. */
export function releaseOptimiser(): void {
  if (!timer) return;
  clearInterval(timer);
  timer = undefined;
  setFlagsFromString('--turbofan');
}

/** Inlining makes most of the optimiser's work, and even a large plan is over before that pays. */
export const lightenOptimiser = (): void => setFlagsFromString('--no-turbo-inlining');

/** Until the run turns out to be long. */
export function holdOptimiser(): void {
  setFlagsFromString('--no-turbofan');
  timer ??= setInterval(() => {
    if (process.cpuUsage().user > WORTH_OPTIMISING_MICROSECONDS) releaseOptimiser();
  }, LOOK_MS).unref();
}
