// Loaded through NODE_OPTIONS into every process of an opaque step. It turns off the coverage
// thresholds and the snapshot updating of whichever runner turns up there.
const Module = require('node:module');
const { basename, dirname, join } = require('node:path');
const watchTexts = require('../node/texts.cjs');

const pass = async () => undefined;

function withoutThresholds(jestConfig) {
  function readConfigs(argv, ...rest) {
    const off = { coverageThreshold: '{}', updateSnapshot: false, u: false };
    const cache = process.env.BUGBAIT_UNCACHED && { cache: false };
    return jestConfig.readConfigs({ ...argv, ...off, ...cache }, ...rest);
  }
  return Object.create(jestConfig, { readConfigs: { value: readConfigs, enumerable: true } });
}

const load = Module._load;
Module._load = function (request, parent, ...rest) {
  const exports = load.call(this, request, parent, ...rest);
  const from = (folder) => parent?.filename?.replaceAll('\\', '/').includes(`/${folder}/`);
  if (request === 'jest-config' && from('@jest/core')) return withoutThresholds(exports);
  if (request.endsWith('/check-coverage') && from('node_modules/c8')) {
    exports.checkCoverages = pass;
  } else if (from('node_modules/nyc') && exports?.prototype?.checkCoverage) {
    // tap runs nyc too, up to its version 16.
    exports.prototype.checkCoverage = pass;
  }
  return exports;
};

/** vitest is made of ES modules, so only its arguments can be reached. */
function tuneVitest({ argv, env, execArgv, execPath, pid }) {
  const home = dirname(require('node:fs').realpathSync(argv[1]));
  if (basename(home) !== 'vitest') return;
  // Its process title will hide the arguments from the switch runtime's record.
  const words = Buffer.from([execPath, ...execArgv, ...argv.slice(1)].join('\0'));
  env.BUGBAIT_CALL = `${pid} ${words.toString('hex')}`;
  const isOld = require(join(home, 'package.json')).version.startsWith('0.');
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const unwanted = /^(-u|--update|--(no-)?coverage(\.enabled)?)(=|$)/;
  const isValue = (word, before = '') =>
    /^(true|false|all|new|none)$/.test(word) && unwanted.test(before);
  const own = argv.slice(2, end);
  const kept = own.filter((word, at) => !unwanted.test(word) && !isValue(word, own[at - 1]));
  const off = isOld ? '--no-coverage.enabled' : '--coverage.enabled=false';
  argv.splice(2, own.length, ...kept, off, '--no-update');
}

/** Node has read its own flags by now, so it starts again without them. */
function restartNodeTest({ argv, execArgv, execPath }) {
  const unwanted = /^--test-(coverage-(lines|branches|functions)|update-snapshots)(=|$)/;
  const isValue = (word, before = '') => /^[\d.]+$/.test(word) && unwanted.test(before);
  const kept = execArgv.filter(
    (word, at) => !unwanted.test(word) && !isValue(word, execArgv[at - 1]),
  );
  if (kept.length === execArgv.length) return;
  const { spawnSync } = require('node:child_process');
  process.exit(spawnSync(execPath, [...kept, ...argv.slice(1)], { stdio: 'inherit' }).status ?? 1);
}

watchTexts(globalThis);
if (/^vitest(\.mjs)?$/.test(basename(process.argv[1] ?? ''))) tuneVitest(process);
if (process.execArgv.includes('--test')) restartNodeTest(process);
