/** Waits for `event`, but no longer than this. */
export async function waitFor(milliseconds: number, event: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  try {
    await Promise.race([event, new Promise((done) => (timer = setTimeout(done, milliseconds)))]);
  } finally {
    clearTimeout(timer);
  }
}
