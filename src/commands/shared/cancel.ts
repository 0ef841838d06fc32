const controller = new AbortController();

/** Aborted by Ctrl-C or the runner, once `cancelOnSignals` has been called. */
export const cancelled: AbortSignal = controller.signal;

/** Later signals change nothing: the files must be put back. */
export function cancelOnSignals(): AbortSignal {
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => controller.abort());
  }
  return cancelled;
}
