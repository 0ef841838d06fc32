// Work that waits for nothing has to give way on purpose, or no signal is noticed.
import { setImmediate } from 'node:timers/promises';

/** Gives way if that is due, and throws the signal's reason once it is aborted. */
export type Pause = () => Promise<void>;

const MILLISECONDS_BETWEEN = 50;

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
