const nameOf = (test) =>
  test.file ? `${test.file}::${test.fullTitle().replaceAll('\n', ' ')}` : '';

/** A hook round each test counts as that test, and any other as its file. */
function ownerOf(runnable) {
  if (runnable.type === 'test') return nameOf(runnable);
  const test = /^"(before|after) each"/.test(runnable.title) && runnable.ctx?.currentTest;
  return test ? nameOf(test) : (runnable.file ?? '');
}

/**
 * Leaves only the wanted tests and files, to be run up to the first failure. Tests take the order
 * of `wanted` as far as their suites allow; whole files keep their own.
 */
function narrow(root, wanted) {
  const places = new Map(wanted.map((name, place) => [name, place]));
  const ranks = new Map();
  const sorted = (items) =>
    items.filter((item) => ranks.get(item) < Infinity).sort((a, b) => ranks.get(a) - ranks.get(b));
  (function visit(suite) {
    suite.bail(true);
    for (const test of suite.tests)
      ranks.set(test, places.has(test.file) ? wanted.length : places.get(nameOf(test)));
    suite.suites.forEach(visit);
    suite.tests = sorted(suite.tests);
    suite.suites = sorted(suite.suites);
    ranks.set(
      suite,
      Math.min(ranks.get(suite.tests[0]) ?? Infinity, ranks.get(suite.suites[0]) ?? Infinity),
    );
  })(root);
}

module.exports = { narrow, ownerOf };
