const { apply } = Reflect;
const name = Symbol.for('bugbait');

/**
 * Tells the switch runtime of functions that are turned into text. Its own watch on `toString` comes
 * too late for a package that has saved that function as it loaded.
 */
module.exports = function watchTexts({ Function: { prototype }, process: host }) {
  const original = prototype.toString;
  const wrapped = new Proxy(original, {
    apply(target, self, args) {
      const text = apply(original, self === wrapped ? original : self, args);
      host[name]?.noticeText?.(text);
      return text;
    },
  });
  Reflect.defineProperty(prototype, 'toString', { value: wrapped });
};
