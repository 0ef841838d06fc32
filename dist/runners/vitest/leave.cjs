// Vitest ends on a signal without its `globalSetup`'s teardown.
const { exit } = process;

/** Gives the function that tears down and ends the process, as being told to stop now does too. */
module.exports = function leaving(vitest) {
  let left;
  async function tearDown(code) {
    // Its own handlers of the signal would cut this short.
    process.exit = () => {};
    // A worker that hangs is not waited for.
    vitest.pool = vitest.runningPromise = undefined;
    try {
      await vitest.close();
    } finally {
      exit(code);
    }
  }
  const leave = (code) => (left ??= tearDown(code));
  process.prependListener('SIGTERM', () => leave(1));
  return leave;
};
