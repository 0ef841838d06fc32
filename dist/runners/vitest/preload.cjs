// Loaded through NODE_OPTIONS into every process and thread of the command.
const children = require('node:child_process');
const { basename, join } = require('node:path');
const shared = require('../node/shared.cjs');
const { nameOf } = require('./names.cjs');

shared.currentTest = (world) => {
  const state = world.__vitest_worker__;
  return state?.filepath && nameOf(state.filepath, state.current);
};

for (const name of ['spawn', 'spawnSync', 'execSync', 'execFile', 'execFileSync', 'fork']) {
  children[name] = new Proxy(children[name], {
    apply(start, self, args) {
      const test = shared.currentTest(globalThis);
      if (!test) return Reflect.apply(start, self, args);
      process.env.BUGBAIT_TEST = test.replaceAll('\0', '');
      try {
        return Reflect.apply(start, self, args);
      } finally {
        delete process.env.BUGBAIT_TEST;
      }
    },
  });
}

// The resident is the user's own command, so that vitest itself reads the arguments and the config.
if (process.env.BUGBAIT_SOCKET && /^vitest(\.mjs)?$/.test(basename(process.argv[1] ?? ''))) {
  const end = process.argv.indexOf('--');
  const reporter = `--reporter=${join(__dirname, 'reporter.mjs')}`;
  process.argv.splice(end < 0 ? process.argv.length : end, 0, reporter);
}
