// Takes over where jest would run its test files: the configuration has been read, the files have
// been found and globalSetup has run. Each selection then goes through jest's own runner, in band.
const serve = require('../node/serve.cjs');
const { hooks, nameOf } = require('./follow.cjs');

const RETRIES = Symbol.for('RETRY_TIMES');
const DEFAULT_RUNNER = /jest-runner([\\/]build[\\/]index\.js)?$/;
const fileOf = (test) => test.split('::', 1)[0];
let taken = false;

/** Drops the other tests, and the blocks that are then empty, with their hooks. */
function keepOnly(block, isWanted) {
  block.children = block.children.filter((child) =>
    child.children ? keepOnly(child, isWanted) : isWanted(child),
  );
  return block.children.length > 0;
}

/** Runs a file's tests of these names, or all without any, up to the first that fails. */
async function runFile(runInBand, entry, names) {
  const done = [];
  let exit;
  let failed = false;
  hooks.steer = ({ global }, file) => {
    // It would end jest, or its worker. Even if a test swallows the error, the run has failed.
    global.process.exit = () => {
      exit ??= process.env.BUGBAIT_TEST;
      failed = true;
      throw new Error('process.exit was called');
    };
    return ({ name, test }, state) => {
      if (name === 'run_start' && names)
        keepOnly(state.rootDescribeBlock, (one) => names.has(nameOf(file, one)));
      else if (name === 'test_start' && failed) test.mode = 'skip';
      else if (name === 'test_done') {
        done.push(test);
        if (test.errors.length > 0 && !global[RETRIES]) failed = true;
      }
    };
  };
  const result = await runInBand(entry);
  if (!exit && result && !result.testExecError && result.numFailingTests === 0) return undefined;
  const culprit = done.find(({ errors }) => errors.length > 0);
  return exit ?? (culprit ? nameOf(entry.path, culprit) : entry.path);
}

function selector(entries, runInBand) {
  const directory = process.cwd();
  return async ({ tests, whole }) => {
    for (const file of new Set(tests.map(fileOf))) {
      const names = whole || tests.includes(file) ? undefined : new Set(tests);
      // Several projects may run the same file.
      for (const entry of entries.filter(({ path }) => path === file)) {
        const failedTest = await runFile(runInBand, entry, names);
        process.chdir(directory);
        if (failedTest) return { passed: false, failedTest };
      }
    }
    return { passed: true };
  };
}

exports.takeOver = (Runner) => {
  if (taken) return;
  taken = true;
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
