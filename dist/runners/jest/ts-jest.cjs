// ts-jest parses the whole project and all its types as it starts, even if jest's cache then has
// every file. This puts that off until a file must be compiled.
const seen = new WeakSet();

module.exports = function deferParsing({ prototype }) {
  const { _createLanguageService: create, getCompiledOutput } = prototype;
  if (seen.has(prototype) || !create || !getCompiledOutput) return;
  seen.add(prototype);
  const waiting = new WeakSet();
  prototype._createLanguageService = function () {
    // A subclass, as Angular's, may use the result in other ways.
    if (Object.getPrototypeOf(this) === prototype) waiting.add(this);
    else create.call(this);
  };
  prototype.getCompiledOutput = function (...args) {
    if (waiting.delete(this)) create.call(this);
    return getCompiledOutput.apply(this, args);
  };
};
