// A spec is a test file in a project. Its shape differs between versions.
exports.projectOf = (spec) => spec[0] ?? spec.project;
exports.fileOf = (spec) => spec.moduleId ?? spec[1];
exports.isRunnable = (spec) => (spec.pool ?? spec[2]?.pool) !== 'typescript';

/** A run of a few tests must not change the order of the user's next run. */
exports.keepCache = function ({ cache }) {
  if (cache.results) cache.results.writeToCache = async () => {};
  else cache._update = async () => {};
};
