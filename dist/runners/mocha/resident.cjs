// Takes over where mocha's command line would start the run. Each selection gets the project's
// modules evaluated anew; mocha, compilers and dependencies stay.
const { resolve } = require('node:path');
const { setImmediate: nextTurn } = require('node:timers/promises');
const { isDeepStrictEqual } = require('node:util');
const serve = require('../node/serve.cjs');
const shared = require('../node/shared.cjs');
const unload = require('../node/unload.cjs');
const trackModules = require('./modules.cjs');
const { narrow, ownerOf } = require('./selection.cjs');

const CANNOT_RELOAD =
  'some of the code cannot be loaded a second time, as ES modules and what `--require` loads cannot.';

const fileOf = (test) => test.split('::', 1)[0];
const rootHooks = (suite) =>
  [suite._beforeAll, suite._beforeEach, suite._afterEach, suite._afterAll].flat().length;

function prepare(Mocha, configured) {
  if (configured.options.delay) throw new Error('it uses `--delay`.');
  const allFiles = configured.files.map((file) => resolve(file));
  const forget = trackModules();

  /** A mocha like the configured one, with only these files, and what each of them added. */
  function load(files) {
    forget();
    const mocha = Object.create(configured);
    mocha.options = { ...configured.options, failZero: false, parallel: false };
    mocha._runnerClass = Mocha.Runner;
    mocha._reporter = class Silent {};
    const suite = (mocha.suite = configured.suite.clone());
    suite.ctx = new Mocha.Context();
    mocha.ui(mocha.options.ui);
    if (mocha.options.rootHooks) mocha.rootHooks(mocha.options.rootHooks);
    const added = files.map((file) => {
      const [tests, hooks] = [suite.total(), rootHooks(suite)];
      mocha.files = [file];
      mocha.loadFiles();
      return { file, tests: suite.total() - tests, hooks: rootHooks(suite) - hooks };
    });
    mocha.files = [];
    return { mocha, added };
  }

  const first = load(allFiles).added;
  const firstTime = new Map(first.map((added) => [added.file, added]));
  // A file without tests, or with hooks at the root, is there for the others.
  const support = first
    .filter(({ tests, hooks }) => tests === 0 || hooks > 0)
    .map(({ file }) => file);
  const loadsAgain = new Set();

  /** Loading fails either through the mutant, or because it is the second time. */
  function canReload(files) {
    if (files.every((file) => loadsAgain.has(file))) return true;
    shared.generation += 1;
    shared.allOff = true;
    try {
      if (load(files).added.some((now) => !isDeepStrictEqual(now, firstTime.get(now.file))))
        return false;
      for (const file of files) loadsAgain.add(file);
      return true;
    } catch {
      return false;
    } finally {
      shared.generation += 1;
      shared.allOff = false;
    }
  }

  async function run({ tests, whole }) {
    const named = new Set(tests.map(fileOf));
    const files = allFiles.filter((file) => named.has(file) || support.includes(file));
    if (!canReload(files)) return { unable: CANNOT_RELOAD };
    shared.outlived = false;
    let mocha, runner, failedTest;
    try {
      ({ mocha } = load(files));
    } catch {
      return { passed: false };
    }
    narrow(mocha.suite, whole ? [...named] : tests);
    const failures = await new Promise((done) => {
      runner = mocha.run(done);
      runner.on('fail', (runnable) => (failedTest ??= ownerOf(runnable) || undefined));
    });
    // A rejection that nobody handles only shows after a turn.
    await nextTurn();
    runner.dispose?.();
    return shared.outlived ? { unable: CANNOT_RELOAD } : { passed: !failures, failedTest };
  }

  // A death counts as a failure, which an exit with 0 is not for the real command.
  const { exit } = process;
  return (selection) =>
    new Promise((reply, reject) => {
      process.exit = (code) => {
        if (code) exit(code);
        reply({ unable: 'the code calls `process.exit`.' });
        throw new Error('process.exit was called');
      };
      run(selection).then(reply, reject);
    });
}

module.exports = function reside(Mocha) {
  const { run, loadFilesAsync } = Mocha.prototype;
  Mocha.prototype.loadFilesAsync = async () => {};
  Mocha.prototype.run = function () {
    Object.assign(Mocha.prototype, { run, loadFilesAsync });
    unload();
    serve(() => prepare(Mocha, this));
  };
};
