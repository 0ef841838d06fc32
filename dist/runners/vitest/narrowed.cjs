// In vitest's main process: an ordinary run, of the selection only.
const { fileOf, isRunnable, keepCache, projectOf } = require('./specs.cjs');

/** Versions differ in what they put between titles, and a name has spaces for its line breaks. */
function patternFor(test) {
  const name = test.slice(test.indexOf('::') + 2).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return name.replace(/ +(> +)*/g, '\\s[\\s>]*');
}

module.exports = function narrow(vitest, { tests }) {
  const files = new Set(tests.map((test) => test.split('::', 1)[0]));
  const isNamed = tests.every((test) => !files.has(test));
  const testNamePattern = isNamed && new RegExp(`^[\\s>]*(${tests.map(patternFor).join('|')})$`);
  const runFiles = vitest.runFiles.bind(vitest);
  vitest.runFiles = (specs) => {
    const chosen = specs.filter((spec) => isRunnable(spec) && files.has(fileOf(spec)));
    for (const { config } of [vitest, ...chosen.map(projectOf)])
      Object.assign(config, { bail: 1, shard: undefined }, isNamed && { testNamePattern });
    keepCache(vitest);
    return runFiles(chosen, false);
  };
};
