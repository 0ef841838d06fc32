// What tests can leave on objects that outlive their modules: Node's own, and the globals.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const resources = process.getActiveResourcesInfo?.bind(process) ?? (() => []);

// Not all of them: some warn, or change the process, when they load.
const CORE = `assert buffer child_process crypto dns events fs fs/promises http https net os path
  querystring readline stream timers timers/promises tls url util zlib`.split(/\s+/);

const isObject = (value) => Object(value) === value;

exports.coreModules = () => CORE.map((name) => require(`node:${name}`));

/** How many servers and subprocesses keep this process alive. */
exports.liveHandles = () =>
  resources().filter((kind) => /^(TCPServer|UDP|Process)Wrap$/.test(kind)).length;

function isSame(key, before, now) {
  if (!before || !now) return before === now;
  if (key === 'toString' && process[Symbol.for('bugbait')]?.realms?.has(now.value)) return true;
  // Node loads some classes on first use, and then puts them in their getters' place.
  if (before.get && typeof now.value === 'function') return now.value.name === key;
  return Object.is(before.value, now.value) && before.get === now.get;
}

/** Remembers the properties of `roots`, of their members, and of those members' prototypes. */
exports.watchMarks = function (roots, isIgnored = () => false) {
  const keysOf = (owner) => ownKeys(owner).filter((key) => !isIgnored(key));
  const members = roots.flatMap((root) =>
    keysOf(root).map((key) => getOwnPropertyDescriptor(root, key).value),
  );
  const classes = [...roots, ...members].filter((one) => typeof one === 'function');
  const owners = [...roots, ...members, ...classes.map((one) => one.prototype)].filter(isObject);
  const saved = [...new Set(owners)].map((owner) => [
    owner,
    new Map(keysOf(owner).map((key) => [key, getOwnPropertyDescriptor(owner, key)])),
  ]);
  /** Each changed property, with the function that puts it back and says whether it could. */
  return function marks() {
    const found = [];
    for (const [owner, properties] of saved) {
      for (const key of new Set([...properties.keys(), ...keysOf(owner)])) {
        const before = properties.get(key);
        if (isSame(key, before, getOwnPropertyDescriptor(owner, key))) continue;
        const undo = () =>
          before ? defineProperty(owner, key, before) : deleteProperty(owner, key);
        found.push({ key, undo });
      }
    }
    return found;
  };
};
