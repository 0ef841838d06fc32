// Loaded by NODE_OPTIONS into every process of a jest command. It does nothing until jest's own
// modules load, so the project's jest reads its own arguments and configuration as it always does.
const Module = require('node:module');

const RUNNER = /(^|[\\/])jest-runner([\\/]build[\\/]index\.js)?$/;
const { BUGBAIT_JEST, BUGBAIT_JEST_HIDDEN, BUGBAIT_SOCKET } = process.env;
const load = Module._load;
const runtimes = new Map();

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
  if (BUGBAIT_JEST && BUGBAIT_SOCKET && RUNNER.test(request) && exports.default) {
    require('./resident.cjs').takeOver(exports.default);
  }
  return exports;
};
