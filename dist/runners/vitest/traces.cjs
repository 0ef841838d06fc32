// Tells whether a worker that has run tests is still as good as a new one. In doubt it is not.
const { isBuiltin } = require('node:module');
const { coreModules, liveHandles, watchMarks } = require('../shared/marks.cjs');

const RUNNERS_OWN = /\/node_modules\/(vitest|@vitest\/(expect|runner|snapshot|spy|utils))\//;
const slashed = (path) => path.replaceAll('\\', '/');
const isOwn = (id) =>
  isBuiltin(id) || RUNNERS_OWN.test(slashed(id)) || slashed(id).includes(slashed(__dirname));

/** The modules that Node loaded for vitest, and that nothing can unload. */
function externals({ evaluatedModules, moduleCache }) {
  if (evaluatedModules)
    return [...evaluatedModules.idToModuleMap.values()].flatMap(
      ({ meta }) => meta?.externalize ?? [],
    );
  return [...moduleCache].filter(([, { code }]) => code === undefined).map(([id]) => id);
}

const isVitests = (key) => typeof key === 'string' && /^__vitest/i.test(key);

/** Call it before any of the project's code has run. */
module.exports = function watchTraces() {
  const state = globalThis.__vitest_worker__;
  const { vi } = globalThis.__vitest_index__;
  const matchers = globalThis[Symbol.for('$$jest-matchers-object')];
  const testers = () => matchers?.customEqualityTesters?.length;
  const listeners = () => process.eventNames().map((name) => process.listenerCount(name));
  const counts = () => [liveHandles(), testers(), listeners(), process.cwd()].join();
  const marks = watchMarks([globalThis, process.env, ...coreModules()], isVitests);
  const required = new Set(Object.keys(require.cache));
  const before = counts();
  // A page keeps listeners, cookies and custom elements out of sight.
  let isSpoilt = (state.environment?.name ?? state.ctx.environment?.name) !== 'node';
  return {
    /** After each file, while its modules are still listed. */
    look() {
      isSpoilt ||=
        !externals(state).every(isOwn) ||
        !Object.keys(require.cache).every((file) => required.has(file) || isOwn(file));
    },
    any() {
      vi.restoreAllMocks();
      return isSpoilt || counts() !== before || marks().length > 0;
    },
  };
};
