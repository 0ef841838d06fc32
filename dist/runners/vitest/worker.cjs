// In vitest's worker. A worker runs a list of files, and before each it drops all modules and mocks.
// This keeps it alive by waiting at the end of each file for the next one, and adding it to that list.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const { setImmediate: nextTurn } = require('node:timers/promises');
const { pathToFileURL } = require('node:url');
const { saveCode } = require('../node/code-cache.cjs');
const shared = require('../node/shared.cjs');
const { snapshot, watchLeftovers } = require('./leftovers.cjs');
const { nameOf } = require('./names.cjs');
const watchTraces = require('./traces.cjs');

const { parse, stringify } = JSON;
const REPORTS = /^on(Queued|Collected|TaskUpdate|TestModuleDependencies|UserConsoleLog)$/;
const LOOKUPS = /^(fetch|resolve|resolveId|resolveSnapshotPath)$/;

/** Spares the trips to the main process: nobody reads its reports, and no file changes. */
function shortCut(rpc, onError) {
  const answers = new Map();
  const lookUp =
    (method) =>
    async (...args) => {
      const key = stringify([method, args]);
      if (!answers.has(key)) answers.set(key, await rpc[method](...args));
      const answer = answers.get(key);
      if (!answer || typeof answer !== 'object') return answer;
      // Only the first answer can mean that a loaded module is out of date.
      if (answer.invalidate) answers.set(key, { ...answer, invalidate: false });
      return { ...answer };
    };
  return new Proxy(rpc, {
    get(_, method) {
      if (method === 'onUnhandledError') return async () => onError();
      if (REPORTS.test(String(method))) return async () => {};
      return LOOKUPS.test(String(method)) ? lookUp(method) : rpc[method];
    },
  });
}

/** Skips what was not asked for, and says whether anything is left. */
function narrow(task, isWanted) {
  const kept = task.tasks
    ? task.tasks.filter((child) => narrow(child, isWanted)).length > 0
    : isWanted(task);
  if (!kept && !task.filepath) task.mode = 'skip';
  return kept;
}

/** Vitest 3 and early 4.0 loop over a private copy of the list, which shows only as that loop begins. */
function findList(file, found) {
  const iterate = Array.prototype[Symbol.iterator];
  Array.prototype[Symbol.iterator] = function () {
    if (this[0]?.filepath === file) {
      Array.prototype[Symbol.iterator] = iterate;
      found(this);
    }
    return iterate.call(this);
  };
}

const hasFailed = (task) => task.result?.state === 'fail' || task.tasks?.some(hasFailed);

module.exports = async function createRunner() {
  const { address, runners, copiesList, heedsErrors } = parse(process.env.BUGBAIT_VITEST);
  const exported = await import(pathToFileURL(runners).href);
  const VitestTestRunner = exported.VitestTestRunner ?? exported.TestRunner;
  const state = globalThis.__vitest_worker__;
  const socket = connect(address);
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  const { rpc } = state;
  let { files } = state.ctx;
  let request, collected, failedTest, unhandled, clearLeftovers, beforeImport, beforeTests, marked;
  let traces;

  async function receive() {
    const { value } = await lines.next();
    request = value && parse(value);
    shared.generation += 1;
    failedTest = beforeImport = undefined;
    unhandled = false;
  }

  function select(tasks) {
    collected = tasks;
    marked = beforeImport?.changed();
    beforeTests = snapshot();
    const wanted = request.tests && new Set(request.tests);
    if (wanted)
      for (const file of tasks) narrow(file, (test) => wanted.has(nameOf(request.file, test)));
  }

  function note(runner, test) {
    if (test.result?.state !== 'fail') return;
    failedTest ??= nameOf(request.file, test);
    runner.cancelRun = true;
  }

  async function finish(runner) {
    // Rejections that nothing handles are announced once the current turn is over.
    await nextTurn();
    const passed = !collected.some(hasFailed) && !(unhandled && heedsErrors);
    traces.look();
    saveCode();
    beforeTests.restore(clearLeftovers);
    socket.write(`${stringify({ passed, failedTest, marked })}\n`);
    await receive();
    if (request?.clean && traces.any()) {
      socket.write(`${stringify({ spoilt: true })}\n`);
      await receive();
    }
    runner.cancelRun = false;
    if (!request) state.rpc = rpc;
    else
      files.push(
        typeof files[0] === 'string' ? request.file : { ...files[0], filepath: request.file },
      );
  }

  state.rpc = shortCut(rpc, () => (unhandled = true));
  await receive();

  class Runner extends VitestTestRunner {
    constructor(config) {
      super(config);
      if (copiesList) findList(request.file, (list) => (files = list));
      Object.assign(config, { bail: 0, isolate: true });
      for (const pool of ['threads', 'forks'])
        if (config.poolOptions?.[pool]) config.poolOptions[pool].isolate = true;
    }

    importFile(file, source) {
      clearLeftovers ??= watchLeftovers();
      traces ??= watchTraces();
      if (source === 'collect') beforeImport = snapshot();
      return super.importFile(file, source);
    }
  }

  const isOld = 'onAfterRunTest' in VitestTestRunner.prototype;
  const hooks = {
    [isOld ? 'onBeforeRun' : 'onBeforeRunFiles']: (_, tasks) => select(tasks),
    [isOld ? 'onAfterRunTest' : 'onAfterRunTask']: note,
    [isOld ? 'onAfterRun' : 'onAfterRunFiles']: finish,
  };
  for (const [name, hook] of Object.entries(hooks)) {
    Runner.prototype[name] = async function (subject) {
      await VitestTestRunner.prototype[name]?.call(this, subject);
      await hook(this, subject);
    };
  }
  return Runner;
};
