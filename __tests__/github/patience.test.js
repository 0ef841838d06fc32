import { getEventListeners } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isRateLimit } from '../../src/github/failure.ts';
import { patienceUntil, waitAfter } from '../../src/github/patience.ts';

// Fake timers do not reach this module.
vi.mock('node:timers/promises', () => ({
  setTimeout: (milliseconds, value, { signal } = {}) =>
    new Promise((resolve, reject) => {
      if (signal?.aborted) reject(signal.reason);
      signal?.addEventListener('abort', () => reject(signal.reason));
      setTimeout(resolve, milliseconds, value);
    }),
}));

const START = Date.parse('2030-01-01T00:00:00Z');
const elapsed = () => Date.now() - START;
beforeEach(() => vi.useFakeTimers({ now: START }));
afterEach(() => vi.useRealTimers());

const failure = (status, headers, message) => ({ status, message, response: { headers } });
const asksFor = (seconds) => failure(429, { 'retry-after': String(seconds) });
const spent = (seconds) => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(START / 1000 + seconds),
});

/** Patience for a job that is cancelled after so many milliseconds, or from the start with 0. */
function patience(cancelAt) {
  const job = new AbortController();
  if (cancelAt === 0) job.abort();
  else if (cancelAt) setTimeout(() => job.abort(), cancelAt);
  return patienceUntil(job.signal);
}

/** Runs the clock until nothing is pending, and tells how and when the promise ended. */
async function ending(promise) {
  const ended = promise.then(
    (value) => ({ value, at: elapsed() }),
    (error) => ({ error, at: elapsed() }),
  );
  await vi.runAllTimersAsync();
  return Promise.race([ended, 'never']);
}

/** Work that meets these failures in turn, each after `takes` milliseconds, and then succeeds. */
function failing(failures, takes = 0) {
  const tries = [];
  async function work(again) {
    const error = failures[tries.push([elapsed(), again]) - 1];
    if (!error) return 'done';
    if (takes) await new Promise((resolve) => setTimeout(resolve, takes));
    throw error;
  }
  return { work, tries };
}

const unanswered = (signal) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

// prettier-ignore
test.each([
  // what                              failure                                                      limit  wait
  ['a bug of ours',                    new TypeError('rate limit'),                                 false, undefined],
  ['nothing',                          undefined,                                                   false, undefined],
  ['a refusal',                        failure(499),                                                false, undefined],
  ['a bare 403',                       failure(403),                                                false, undefined],
  ['no permission, on the last call',  failure(403, spent(9), 'Resource not accessible'),           false, undefined],
  ['an outage',                        { status: 500 },                                             false, 1000],
  ['an outage with a time',            failure(503, { 'retry-after': '7' }),                        false, 7000],
  ['a 429',                            failure(429),                                                true,  60_000],
  ['a 403 with a time',                failure(403, { 'retry-after': '0' }),                        true,  0],
  ['a secondary limit',                failure(403, { ...spent(9), 'x-ratelimit-remaining': '5' }, 'A secondary rate limit'), true, 60_000],
  ['a spent quota',                    failure(403, spent(9)),                                      true,  10_000],
  ['a quota that is back',             failure(403, spent(-9)),                                     true,  1000],
  ['a quota with no time',             failure(403, { 'x-ratelimit-remaining': '0' }),              true,  60_000],
  ["a quota, by GitHub's clock",       failure(403, { ...spent(9), date: 'Tue, 01 Jan 2030 00:00:05 GMT' }), true, 5000],
])('the wait after %s', (_, error, limited, wait) => {
  expect([isRateLimit(error), waitAfter(error, 0)]).toEqual([limited, wait]);
});

test('an outage is tried four times, ever more slowly, even by work within work', async () => {
  const { persist } = patience();
  const outage = failure(502);
  const { work, tries } = failing(Array(9).fill(outage));
  expect(await ending(persist(() => persist(work)))).toEqual({ error: outage, at: 7000 });
  expect(tries).toEqual([
    [0, false],
    [1000, true],
    [3000, true],
    [7000, true],
  ]);
});

test('a refusal is not repeated', async () => {
  const { work } = failing([failure(404)]);
  expect(await ending(patience().persist(work))).toEqual({ error: failure(404), at: 0 });
});

test('failures and waits may cost a step three minutes in all', async () => {
  const { persist } = patience();
  const first = failing([asksFor(50), asksFor(50)], 10_000);
  expect(await ending(persist(first.work))).toEqual({ value: 'done', at: 120_000 });
  const second = failing([asksFor(60), asksFor(0.001)]);
  expect(await ending(persist(second.work))).toEqual({ error: asksFor(0.001), at: 180_000 });
});

test.each([
  // A last request needs 2.5 of the 5.5 seconds that are left.
  [0, 3, { value: 'done', at: 3000 }],
  [0, 3.001, { error: asksFor(3.001), at: 0 }],
  [1000, 4, { value: 'done', at: 4000 }],
  [1000, 100, { error: asksFor(100), at: 1000 }],
  [0, 0, { value: 'done', at: 0 }],
])('cancelled at %i ms, a wait of %f s is kept only if it fits', async (at, seconds, expected) => {
  const { work } = failing([asksFor(seconds)]);
  expect(await ending(patience(at).persist(work))).toEqual(expected);
});

test.each([
  [undefined, 60_000],
  [0, 2500],
  [10_000, 12_500],
])('cancelled at %s ms, an unanswered request ends at %i', async (cancelAt, at) => {
  const error = new Error('GitHub did not answer in time');
  expect(await ending(patience(cancelAt).timed(unanswered))).toEqual({ error, at });
});

test("all requests end within the runner's grace after a cancellation", async () => {
  const { timed } = patience(0);
  for (const at of [2500, 5000, 5500]) expect((await ending(timed(unanswered))).at).toBe(at);
  const request = vi.fn();
  await expect(timed(request)).rejects.toThrow('The job was cancelled');
  expect(request).not.toHaveBeenCalled();
});

test('an answered request leaves nothing that keeps the process alive', async () => {
  const { signal } = new AbortController();
  const { timed } = patienceUntil(signal);
  const listeners = getEventListeners(signal, 'abort').length;
  expect(await timed(async () => 'reply')).toBe('reply');
  expect(vi.getTimerCount()).toBe(0);
  expect(getEventListeners(signal, 'abort')).toHaveLength(listeners);
});
