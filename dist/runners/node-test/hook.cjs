// Loaded first in the process of each test file: names the running test, and skips those that a
// selection leaves out. It never loads node:test, which would start a report of its own; tests are
// async resources, and are seen as such. On a Node where they are not, whole files run.
const { createHook, executionAsyncResource } = require('node:async_hooks');
const { isMainThread } = require('node:worker_threads');
require('../node/code-cache.cjs');
const announceFailure = require('../node/failure.cjs');
const shared = require('../node/shared.cjs');
const unload = require('../node/unload.cjs');

const file = process.argv[1];
/** `file`, and `tests` unless all of them are wanted. */
const selection = JSON.parse(process.env.BUGBAIT_SELECTION ?? 'null');

const kindOf = (test) => test?.constructor.name;
const isCase = (test) => kindOf(test) === 'Test' && Boolean(test.parent);

/** A subtest cannot run without the test that makes it, so it goes by that one's name. */
function nameOf(test) {
  const titles = [];
  for (let at = test; at.parent; at = at.parent) {
    if (isCase(at)) titles.length = 0;
    titles.unshift(at.name);
  }
  return `${file}::${titles.join(' > ').replaceAll('\n', ' ')}`;
}

function skipUnwanted(prototype) {
  const { run } = prototype;
  const wanted = selection.tests && new Set(selection.tests);
  const started = new Set();
  let failed = false;
  prototype.run = function (...args) {
    if (!isCase(this)) return run.apply(this, args);
    for (let at = this.parent; at; at = at.parent)
      if (started.has(at)) return run.apply(this, args);
    if (failed || wanted?.has(nameOf(this)) === false) {
      Object.assign(this, { fn() {}, skipped: true, expectedAssertions: null });
    }
    started.add(this);
    return run.apply(this, args);
  };
  const { fail } = prototype;
  prototype.fail = function (...args) {
    if (started.has(this) && !this.isTodo) failed = true;
    return fail.apply(this, args);
  };
}

function announceFailures(prototype) {
  const { fail } = prototype;
  const isTodo = (test) => Boolean(test) && (test.isTodo || isTodo(test.parent));
  prototype.fail = function (...args) {
    const result = fail.apply(this, args);
    if (isCase(this) && !this.passed && !isTodo(this)) announceFailure(nameOf(this));
    return result;
  };
}

function follow() {
  const owners = new WeakMap();
  const names = new WeakMap();
  let isPatched = false;
  createHook({
    init(id, type, trigger, resource) {
      const owner = type === 'Test' ? resource : owners.get(executionAsyncResource());
      if (owner) owners.set(resource, owner);
      if (!isPatched && type === 'Test' && kindOf(resource) === 'Test') {
        isPatched = true;
        announceFailures(Object.getPrototypeOf(resource));
        if (selection) skipUnwanted(Object.getPrototypeOf(resource));
      }
    },
  }).enable();
  shared.currentTest = () => {
    const test = owners.get(executionAsyncResource());
    // What a finished test left running, such as a server, now works for others.
    if (!isCase(test) || test.endTime) return file;
    if (!names.has(test)) names.set(test, nameOf(test));
    return names.get(test);
  };
}

// Not in what only starts the file's process: `node --test` itself, or tsx.
if (isMainThread && file && (selection ? selection.file === file : process.env.NODE_TEST_CONTEXT)) {
  unload();
  process.env.BUGBAIT_TEST = file;
  follow();
}
