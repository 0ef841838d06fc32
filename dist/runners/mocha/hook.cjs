// Loaded first in every process of a mocha call. Once the project's own mocha is there, it names the
// running test and, as BUGBAIT_SELECTION says, narrows the run or stays as a resident.
// BUGBAIT_REPLAY names the file of a plan to carry out.
const { readFileSync } = require('node:fs');
const Module = require('node:module');
require('../node/code-cache.cjs');
const announceFailure = require('../node/failure.cjs');
const shared = require('../node/shared.cjs');
const unload = require('../node/unload.cjs');
const replayIn = require('./replay.cjs');
const { narrow, ownerOf } = require('./selection.cjs');

const { env } = process;
const selection = JSON.parse(env.BUGBAIT_SELECTION ?? 'null');
const plan = env.BUGBAIT_REPLAY && JSON.parse(readFileSync(env.BUGBAIT_REPLAY, 'utf8'));

const rootOf = (node) => (node.parent ? rootOf(node.parent) : node);

function nameTests({ Runnable, Runner }) {
  let current = '';
  let outermost;
  const enter = (name) => (env.BUGBAIT_TEST = current = name);
  shared.currentTest = () => current;

  const { run } = Runnable.prototype;
  Runnable.prototype.run = function (...args) {
    if (rootOf(this) === outermost) enter(ownerOf(this));
    return run.apply(this, args);
  };

  const start = Runner.prototype.run;
  Runner.prototype.run = function (...args) {
    // A test may run a mocha of its own, which is then part of that test.
    if (!outermost) {
      outermost = this.suite;
      unload();
      if (Array.isArray(selection)) narrow(this.suite, selection);
      if (plan) replayIn(this, plan);
      if (selection !== 'resident') this.once('fail', (failed) => announceFailure(ownerOf(failed)));
      this.once('end', () => {
        outermost = undefined;
        enter('');
      });
    }
    return start.apply(this, args);
  };
}

const { load } = Module.prototype;
let found = false;
Module.prototype.load = function watchForMocha(filename) {
  const result = load.call(this, filename);
  if (!found && /[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/.test(filename) && this.exports.Runner) {
    found = true;
    if (Module.prototype.load === watchForMocha) Module.prototype.load = load;
    nameTests(this.exports);
    if (selection === 'resident') require('./resident.cjs')(this.exports);
  }
  return result;
};
