// How long the action keeps trying when GitHub fails, and how soon it stops once cancelled.
import { setTimeout as sleep } from 'node:timers/promises';
import { headersOf, isRateLimit, statusOf } from './failure.js';

const REPEATS = 3;
/** For all of a step's failed requests and waits together. */
const LOST_MILLISECONDS = 180_000;
const REQUEST_MILLISECONDS = 60_000;
/** The runner allows 7.5 s after cancelling, and the annotations are still to be printed. */
const CANCELLED_MILLISECONDS = 5500;
const CANCELLED_REQUEST_MILLISECONDS = 2500;

/** The milliseconds to wait before repeating a request; undefined when a repeat cannot help. */
export function waitAfter(error: unknown, repeats: number): number | undefined {
  const limited = isRateLimit(error);
  if (!limited && (statusOf(error) ?? 0) < 500) return undefined;
  const headers = headersOf(error);
  const asked = Number(headers['retry-after']);
  if (asked >= 0) return asked * 1000;
  if (!limited) return 1000 * 2 ** repeats;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] !== '0' || !reset) return 60_000;
  // By GitHub's clock, since the runner's may be off.
  return Math.max(0, reset * 1000 - (Date.parse(headers.date ?? '') || Date.now())) + 1000;
}

export interface Patience {
  /** Repeats `work` after a failure that may pass. When `again`, it may already have had its effect. */
  persist<T>(work: (again: boolean) => Promise<T>): Promise<T>;
  /** Runs one request, which must end when the signal says so. */
  timed<T>(request: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

export function patienceUntil(cancelled: AbortSignal): Patience {
  let lost = 0;
  let deadline = Infinity;
  const hurry = () => (deadline = Date.now() + CANCELLED_MILLISECONDS);
  if (cancelled.aborted) hurry();
  else cancelled.addEventListener('abort', hurry);
  /** So that `persist` within `persist` does not multiply the repeats. */
  const givenUp = new Set<unknown>();

  /** Tells whether there was time for the whole wait. */
  async function pause(milliseconds: number): Promise<boolean> {
    const end = Date.now() + milliseconds;
    if (lost + milliseconds > LOST_MILLISECONDS) return false;
    lost += milliseconds;
    await sleep(milliseconds, undefined, { signal: cancelled }).catch(() => {});
    if (!cancelled.aborted) return true;
    if (end > deadline - CANCELLED_REQUEST_MILLISECONDS) return false;
    return sleep(Math.max(0, end - Date.now()), true);
  }

  return {
    async persist(work) {
      for (let repeats = 0; ; repeats += 1) {
        const started = Date.now();
        const lostBefore = lost;
        try {
          return await work(repeats > 0);
        } catch (error) {
          lost = lostBefore + Date.now() - started;
          const wait = givenUp.has(error) ? undefined : waitAfter(error, repeats);
          if (wait !== undefined && repeats < REPEATS && (await pause(wait))) continue;
          givenUp.add(error);
          throw error;
        }
      }
    },

    async timed(request) {
      if (Date.now() >= deadline) throw new Error('The job was cancelled');
      const controller = new AbortController();
      const abort = () => controller.abort(new Error('GitHub did not answer in time'));
      const timers = [setTimeout(abort, REQUEST_MILLISECONDS)];
      const shorten = () =>
        timers.push(
          setTimeout(abort, Math.min(CANCELLED_REQUEST_MILLISECONDS, deadline - Date.now())),
        );
      if (cancelled.aborted) shorten();
      else cancelled.addEventListener('abort', shorten);
      try {
        return await request(controller.signal);
      } finally {
        timers.forEach(clearTimeout);
        cancelled.removeEventListener('abort', shorten);
      }
    },
  };
}
