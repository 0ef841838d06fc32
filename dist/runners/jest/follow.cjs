// Follows one run of a test file through jest-circus's events, to name the running test.
const shared = require('../node/shared.cjs');
const watchTexts = require('../node/texts.cjs');

/** The resident sets `steer(environment, file)`, which gives a listener for the same events. */
const hooks = { steer: undefined };

function nameOf(file, test) {
  const titles = [];
  for (let node = test; node.parent; node = node.parent) titles.unshift(node.name);
  return `${file}::${titles.join(' › ')}`.replace(/\n/g, ' ');
}

const hasConcurrent = (node) => node.concurrent || node.children?.some(hasConcurrent);

function follow(environment, file) {
  const inner = environment.global.process;
  let current;
  let overlapping = false;
  function enter(test) {
    current = test;
    // A child gets the real variables, unless the test hands it the sandbox's copy.
    process.env.BUGBAIT_TEST = inner.env.BUGBAIT_TEST = test.replaceAll('\0', '');
  }
  enter(file);
  // Its own, so that a timer left over from this file is not put down to the next.
  inner[Symbol.for('bugbait')] = { ...shared, io: { ...shared.io }, currentTest: () => current };
  watchTexts(environment.global);

  const listener = hooks.steer?.(environment, file);
  const own = environment.handleTestEvent;
  environment.handleTestEvent = function (event, state) {
    if (event.name === 'run_start') overlapping = hasConcurrent(state.rootDescribeBlock);
    else if (event.name === 'test_start' && !overlapping) enter(nameOf(file, event.test));
    else if (/^test_(done|skip|todo)$/.test(event.name)) enter(file);
    listener?.(event, state);
    return own?.call(this, event, state);
  };
}

module.exports = { follow, hooks, nameOf };
