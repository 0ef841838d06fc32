// Takes over where jest would run its test files: the configuration has been read, the files have
// been found and globalSetup has run. Each selection then goes through jest's own runner, in band.
const serve = require('../node/serve.cjs');
const { coreModules, liveHandles, watchMarks } = require('../shared/marks.cjs');
const note = require('../shared/notes.cjs');
const { hooks, nameOf } = require('./follow.cjs');

const RETRIES = Symbol.for('RETRY_TIMES');
const DEFAULT_RUNNER = /jest-runner([\\/]build[\\/]index\.js)?$/;
const fileOf = (test) => test.split('::', 1)[0];

/** Drops the other tests, and the blocks that are then empty, with their hooks. */
function keepOnly(block, isWanted) {
  block.children = block.children.filter((child) =>
    child.children ? keepOnly(child, isWanted) : isWanted(child),
  );
  return block.children.length > 0;
}

/** The listener that runs a file's share of a selection, up to the first test that fails. */
function steering({ tests, whole }, global, file, progress) {
  const names = whole || tests.includes(file) ? undefined : new Set(tests);
  return ({ name, test }, state) => {
    if (name === 'run_start' && names)
      keepOnly(state.rootDescribeBlock, (one) => names.has(nameOf(file, one)));
    else if (name === 'test_start' && progress.failed) test.mode = 'skip';
    else if (name === 'test_done') {
      progress.done.push(test);
      if (test.errors.length > 0 && !global[RETRIES]) progress.failed = true;
    }
  };
}

/** Gives the test that failed. */
async function runFile(runInBand, entry, selection) {
  const progress = { done: [], failed: false };
  let exit;
  hooks.steer = ({ global }, file) => {
    // It would end jest, or its worker. Even if a test swallows the error, the run has failed.
    global.process.exit = () => {
      exit ??= process.env.BUGBAIT_TEST;
      progress.failed = true;
      throw new Error('process.exit was called');
    };
    return steering(selection, global, file, progress);
  };
  const result = await runInBand(entry);
  if (!exit && result && !result.testExecError && result.numFailingTests === 0) return undefined;
  const culprit = progress.done.find(({ errors }) => errors.length > 0);
  return exit ?? (culprit ? nameOf(entry.path, culprit) : entry.path);
}

/** Each file gets a new context and new modules, but the same core modules. */
function watchLeftovers() {
  const directory = process.cwd();
  const marks = watchMarks(coreModules());
  const handles = liveHandles();
  // What `globalSetup` has left running remembers every trial.
  if (handles > 0) note('lasting');
  return function clear() {
    process.chdir(directory);
    const undone = marks().map(({ undo }) => undo());
    if (undone.includes(false) || liveHandles() > handles) note('lasting');
  };
}

function selector(entries, runInBand) {
  const clearLeftovers = watchLeftovers();
  return async (selection) => {
    for (const file of new Set(selection.tests.map(fileOf))) {
      // Several projects may run the same file.
      for (const entry of entries.filter(({ path }) => path === file)) {
        const failedTest = await runFile(runInBand, entry, selection);
        clearLeftovers();
        if (failedTest) return { passed: false, failedTest };
      }
    }
    return { passed: true };
  };
}

/** An ordinary run, of the selection only. */
exports.narrow = (Runner) => {
  const selection = JSON.parse(process.env.BUGBAIT_SELECTION);
  delete process.env.BUGBAIT_SELECTION;
  const files = new Set(selection.tests.map(fileOf));
  hooks.steer = ({ global }, file) => steering(selection, global, file, { done: [] });
  const { runTests } = Runner.prototype;
  Runner.prototype.runTests = function (entries, ...rest) {
    if (!rest.pop().serial) process.argv.length = 2;
    const chosen = entries.filter(({ path }) => files.has(path));
    return runTests.call(this, chosen, ...rest, { serial: true });
  };
};

exports.takeOver = (Runner) => {
  const { runTests } = Runner.prototype;
  Runner.prototype.runTests = function (entries, watcher, ...rest) {
    // Tests that jest would hand to workers do not see its arguments.
    if (!rest.at(-1).serial) process.argv.length = 2;
    const configs = entries.map(({ context }) => context.config);
    const prepare = () => {
      if (!configs.every(({ runner }) => DEFAULT_RUNNER.test(runner))) {
        throw new Error('the project has a `runner` of its own.');
      }
      // One that the reporters do not listen to.
      const runner = new Runner(this._globalConfig, this._context);
      let result;
      runner.on('test-file-success', ([, fileResult]) => void (result = fileResult));
      // jest 27 has three callbacks before the options.
      const callbacks = Array(rest.length - 1);
      return selector(entries, async (entry) => {
        result = undefined;
        await runTests.call(runner, [entry], watcher, ...callbacks, { serial: true });
        return result;
      });
    };
    // Returning lets jest go on to globalTeardown.
    const tearsDown = [this._globalConfig, ...configs].some((config) => config.globalTeardown);
    return serve(prepare, tearsDown ? () => undefined : undefined);
  };
};
