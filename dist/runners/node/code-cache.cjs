// Node 22.8 and later can keep what they compiled, by each file's text. It holds code and no state.
const { enableCompileCache, flushCompileCache } = require('node:module');

const folder = process.env.BUGBAIT_CODE_CACHE;
// Coverage of cached code is less exact.
if (folder && !process.env.NODE_V8_COVERAGE) enableCompileCache?.(folder);

/** Node saves it by itself on exit, but not when it is ended by a signal. */
exports.saveCode = () => flushCompileCache?.();
