// Loaded through NODE_OPTIONS into every process and thread of the command.
const children = require('node:child_process');
const { realpathSync } = require('node:fs');
const { basename, join } = require('node:path');
const { pathToFileURL } = require('node:url');
require('../node/code-cache.cjs');
const shared = require('../node/shared.cjs');
const note = require('../shared/notes.cjs');
const { nameOf } = require('./names.cjs');

let lastFile;

/** With `singleThread` or `singleFork`, modules are loaded afresh, but packages and globals stay. */
function noteFile({ filepath, config, ctx }) {
  const isolates = config.isolate !== false && config.poolOptions?.[config.pool]?.isolate !== false;
  if (!isolates || ctx.files.length > 1 || lastFile) note('shared');
  note(`file ${(lastFile = filepath)}`);
}

// A resident's worker runs many files, whatever the configuration says.
const isResident = Boolean(process.env.BUGBAIT_VITEST);

shared.currentTest = (world) => {
  const state = world.__vitest_worker__;
  if (state?.filepath && state.filepath !== lastFile && !isResident) noteFile(state);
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

/** Under vitest 3, vite 6 will not read a file outside the project. A `data:` URL goes to Node. */
function reporter() {
  const file = join(__dirname, 'reporter.mjs');
  const { version } = require(join(realpathSync(process.argv[1]), '../package.json'));
  if (!version.startsWith('3.')) return file;
  const source = `export { default } from ${JSON.stringify(pathToFileURL(file).href)};`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

// The resident is the user's own command, so that vitest itself reads the arguments and the config.
const { BUGBAIT_SELECTION, BUGBAIT_SOCKET } = process.env;
if (
  (BUGBAIT_SOCKET || BUGBAIT_SELECTION) &&
  /^vitest(\.mjs)?$/.test(basename(process.argv[1] ?? ''))
) {
  const end = process.argv.indexOf('--');
  const reporters = [reporter(), ...(BUGBAIT_SOCKET ? [] : ['default'])];
  const flags = reporters.map((name) => `--reporter=${name}`);
  process.argv.splice(end < 0 ? process.argv.length : end, 0, ...flags);
}
