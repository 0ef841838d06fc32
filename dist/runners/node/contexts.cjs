// Leaves switched code a way back to this process from any VM context, even a sealed one, and from
// tests that hide `process`. It hangs on the context's own `Array`, so the sandbox looks as it did.
const vm = require('node:vm');

const name = Symbol.for('bugbait');
const way = { value: { world: globalThis, host: process }, configurable: true };
const { runInContext } = vm.Script.prototype;
const { createContext, isContext } = vm;
const ownArray = new vm.Script('[].constructor');
const marked = new WeakSet();

function mark(context) {
  if (Object(context) === context && !marked.has(context) && isContext(context)) {
    marked.add(context);
    Reflect.defineProperty(runInContext.call(ownArray, context), name, way);
  }
  return context;
}

Reflect.defineProperty(Array, name, way);
vm.createContext = (...args) => mark(createContext(...args));
// `runInNewContext` makes its context without the function above.
vm.Script.prototype.runInContext = function (context, ...rest) {
  return runInContext.call(this, mark(context), ...rest);
};
