// Carries out a `ReplayPlan` of model/fast-path.ts. A replay is a copy of the test between the
// test's own hooks, of which no reporter hears.
const shared = require('../node/shared.cjs');
const { ownerOf } = require('./selection.cjs');

// Taken before a test can fake them.
const { setImmediate, Promise } = globalThis;
const { env } = process;

function switchTo(key) {
  shared.only = key;
  shared.generation += 1;
  if (key) env.BUGBAIT_ONLY = key;
  else delete env.BUGBAIT_ONLY;
}

function record(results, line) {
  const { open, write, close } = shared.io;
  try {
    const descriptor = open(results, 'a');
    write(descriptor, `${line}\n`);
    close(descriptor);
  } catch {
    // With no line, the engine checks this catch in another way.
  }
}

module.exports = function replayIn(runner, { tests, stopsEarly, results }) {
  const { hookDown, emit, fail, abort } = runner;
  const waiting = new Set(Object.keys(tests));
  const copies = new WeakSet();
  /** The replay that is under way. */
  let current;

  const step = (method, ...args) =>
    new Promise((done) => method.call(runner, ...args, (error, suite) => done({ error, suite })));

  /** As mocha does it: after a hook has failed, only those of the suites round it still run. */
  async function tearDown(from) {
    for (let suite = from; suite;) {
      runner.suite = suite;
      suite = (await step(runner.hookUp, 'afterEach')).suite?.parent;
    }
  }

  /** Gives `passed` or `failed`, or nothing if the test skipped itself. */
  async function replay(test, key) {
    const { suite } = runner;
    const copy = (runner.test = test.clone());
    copies.add(copy);
    const own = (current = { failed: false });
    // It would end the other replays too.
    const { exit } = process;
    process.exit = (code) => {
      throw new Error(`process.exit(${code})`);
    };
    switchTo(key);
    const setUp = await step(hookDown, 'beforeEach');
    if (!setUp.error && !copy.pending) {
      runner.currentRunnable = copy;
      const { error } = await step(runner.runTest);
      if (error) own.failed = true;
      copy.state = error ? 'failed' : 'passed';
    }
    await tearDown(setUp.suite ?? suite);
    // A rejection that nobody handles only shows after a turn.
    await new Promise((done) => setImmediate(done));
    switchTo(undefined);
    process.exit = exit;
    current = undefined;
    Object.assign(runner, { suite, test });
    // A hook that once timed out would never end again.
    for (let at = suite; at; at = at.parent)
      for (const hook of [...at._beforeEach, ...at._afterEach]) hook.timedOut = false;
    if (copy.pending) return undefined;
    return own.failed ? 'failed' : 'passed';
  }

  async function replayAll(test, name) {
    for (const [turn, key] of tests[name].entries()) {
      // The last replay may have left a wrong value, which an unmutated run sets right or trips over.
      if (turn > 0 && (await replay(test, undefined)) !== 'passed') return;
      const end = await replay(test, key);
      if (end) record(results, `${end} ${key} ${name}`);
    }
  }

  // These let a failure through to the exit code, or give a test a second chance.
  if (runner.allowUncaught || runner._opts?.failHookAffectedTests) return;
  runner.hookDown = (kind, next) => {
    const { test } = runner;
    const name = ownerOf(test);
    const proceed = () => hookDown.call(runner, kind, next);
    if (!Object.hasOwn(tests, name) || test.retries() > 0) proceed();
    // Outside the promise, so that what mocha throws stays an exception.
    else replayAll(test, name).then(() => setImmediate(proceed));
  };
  runner.emit = (...args) => !current && emit.apply(runner, args);
  runner.abort = () => (current ? runner : abort.call(runner));
  runner.fail = (runnable, ...rest) => {
    if (copies.has(runnable) && runnable !== runner.test) return;
    if (current) current.failed = true;
    else fail.call(runner, runnable, ...rest);
  };
  runner.on('test end', (test) => {
    const name = ownerOf(test);
    if (!Object.hasOwn(tests, name)) return;
    if (!test.pending) record(results, `${test.state} 0 ${name}`);
    waiting.delete(name);
    if (stopsEarly && waiting.size === 0) runner.abort();
  });
};
