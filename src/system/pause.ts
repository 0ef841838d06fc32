// Work that waits for nothing has to give way on purpose, or no signal is noticed.
import { setImmediate } from 'node:timers/promises';

/** Gives way if that is due, and throws the signal's reason once it is aborted. */
export type Pause = () => Promise<void>;

const MILLISECONDS_BETWEEN = 50;
const ITEMS_BETWEEN = 64;

export function pauser(signal?: AbortSignal): Pause {
  let last = performance.now();
  return async () => {
    if (signal && performance.now() - last >= MILLISECONDS_BETWEEN) {
      // The first may come before the event loop has looked for signals.
      await setImmediate();
      await setImmediate();
      last = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** `items.map(convert)`, with pauses. */
export async function mapPausing<T, U>(
  items: readonly T[],
  pause: Pause,
  convert: (item: T) => U,
): Promise<U[]> {
  const results: U[] = [];
  for (const item of items) {
    if (results.length % ITEMS_BETWEEN === 0) await pause();
    results.push(convert(item));
  }
  return results;
}
