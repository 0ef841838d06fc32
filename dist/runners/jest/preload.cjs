// Loaded by NODE_OPTIONS into every process of a jest command. It does nothing until jest's own
// modules load, so the project's jest reads its own arguments and configuration as it always does.
const Module = require('node:module');
const { isMainThread } = require('node:worker_threads');
const note = require('../shared/notes.cjs');

const RUNNER = /(^|[\\/])jest-runner([\\/]build[\\/]index\.js)?$/;
const { BUGBAIT_JEST, BUGBAIT_JEST_HIDDEN, BUGBAIT_SELECTION, BUGBAIT_SOCKET } = process.env;
/** After the first run, on the same switched files. Else parsing could use up a test's time limit. */
const isCached =
  BUGBAIT_JEST && (BUGBAIT_SOCKET || !(process.env.BUGBAIT_NOTES || BUGBAIT_SELECTION));
const load = Module._load;
const runtimes = new Map();
let isTaken = false;

if (BUGBAIT_JEST) require('../node/code-cache.cjs');

/** Takes what bugbait added out of the arguments and variables that tests and their children see. */
function hide(host) {
  const added = JSON.parse(BUGBAIT_JEST_HIDDEN ?? '[]');
  if (added.every((word, at) => host.argv[2 + at] === word)) host.argv.splice(2, added.length);
  const options = host.env.NODE_OPTIONS?.replace(/ ?--require "[^"]*jest\/preload\.cjs"/g, '');
  if (options) host.env.NODE_OPTIONS = options;
  else delete host.env.NODE_OPTIONS;
}

/** jest makes one runtime for each run of a test file, before any of the project's code. */
function hooked(exports) {
  const follow = BUGBAIT_JEST && require('./follow.cjs').follow;
  class Runtime extends exports.default {
    constructor(config, environment, ...rest) {
      const [, , , , testFile] = rest;
      hide(process);
      if (environment.global.process) hide(environment.global.process);
      note(`file ${testFile}`);
      if (process.send || !isMainThread) note('workers');
      // An environment is loaded once, outside the sandbox, and can hand each file the same things.
      if (!/[\\/]node_modules[\\/]/.test(config.testEnvironment))
        ['shared', 'lasting'].forEach(note);
      if (follow) follow(environment, testFile);
      super(config, environment, ...rest);
    }
  }
  return Object.create(exports, { default: { value: Runtime } });
}

Module._load = function (request, parent, ...rest) {
  const exports = load.call(this, request, parent, ...rest);
  if (request === 'jest-runtime' && exports.default && /jest-runner/.test(parent?.filename)) {
    if (!runtimes.has(exports)) runtimes.set(exports, hooked(exports));
    return runtimes.get(exports);
  }
  if (
    isCached &&
    request === './ts-compiler' &&
    /ts-jest/.test(parent?.filename) &&
    exports.TsCompiler
  )
    require('./ts-jest.cjs')(exports.TsCompiler);
  if (request.endsWith('.node') && /jest-runtime/.test(parent?.filename)) note('lasting');
  if (BUGBAIT_JEST && !isTaken && RUNNER.test(request) && exports.default) {
    isTaken = true;
    if (BUGBAIT_SOCKET) require('./resident.cjs').takeOver(exports.default);
    else if (BUGBAIT_SELECTION) require('./resident.cjs').narrow(exports.default);
  }
  return exports;
};
