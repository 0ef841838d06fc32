// Lets the project's CommonJS modules be evaluated again and again, but compiled only once.
const { statSync } = require('node:fs');
const Module = require('node:module');
const { dirname, extname } = require('node:path');
const { compileFunction } = require('node:vm');

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
const isOwn = (filename) => !/[\\/]node_modules[\\/]|\.node$/.test(filename);
const loaderOf = (filename) => Module._extensions[extname(filename)];

/** Gives what makes a new module of this code, unless it takes Node's own loader. */
function toFactory(code, filename) {
  if (/\bimport\s*\(/.test(code)) return undefined;
  let body;
  try {
    body = compileFunction(code, PARAMETERS, { filename });
  } catch {
    return undefined;
  }
  const folder = dirname(filename);
  const paths = Module._nodeModulePaths(folder);
  const helpers = Module.createRequire(filename);
  return (module) => {
    Object.assign(module, { filename, paths: [...paths] });
    const require = Object.assign((id) => module.require(id), helpers);
    body.call(module.exports, module.exports, require, module, filename, folder);
    module.loaded = true;
  };
}

/** Gives the function that forgets the project's modules that are loaded from now on. */
module.exports = function trackModules() {
  const kept = new Set(Object.keys(Module._cache));
  const loaders = { ...Module._extensions };
  const compiled = new Map();
  const recording = new WeakMap();
  const { load, _compile: compile } = Module.prototype;

  Module.prototype._compile = function (code, filename, ...rest) {
    if (recording.has(this)) compiled.set(filename, { code, changed: recording.get(this) });
    return compile.call(this, code, filename, ...rest);
  };

  Module.prototype.load = function (filename) {
    // Tools such as rewire and proxyquire put in a loader of their own for one module.
    if (!isOwn(filename) || loaderOf(filename) !== loaders[extname(filename)])
      return load.call(this, filename);
    const changed = statSync(filename, { throwIfNoEntry: false })?.mtimeMs;
    const known = compiled.get(filename);
    if (known && known.changed === changed) {
      known.factory ??= toFactory(known.code, filename);
      if (known.factory) return known.factory(this);
    } else recording.set(this, changed);
    return load.call(this, filename);
  };

  return function forget() {
    for (const [filename, module] of Object.entries(Module._cache)) {
      if (kept.has(filename) || !isOwn(filename)) continue;
      delete Module._cache[filename];
      const siblings = module?.parent?.children ?? [];
      if (siblings.includes(module)) siblings.splice(siblings.indexOf(module), 1);
    }
  };
};
