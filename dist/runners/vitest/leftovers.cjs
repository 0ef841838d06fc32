// What a test file leaves in a worker besides its modules, and a new worker would not have.
const { env } = process;

/** Globals that hold plain values. Reading the others would load parts of Node. */
function globals() {
  const values = new Map();
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    const descriptor = Object.getOwnPropertyDescriptor(globalThis, name);
    if (!/^__vitest/i.test(name)) values.set(name, descriptor.get ? globals : descriptor.value);
  }
  return values;
}

const variables = () => new Map(Object.entries(env));

/** The globals and the environment as they are now. */
exports.snapshot = function () {
  const places = [
    { owner: globalThis, read: globals, before: globals() },
    { owner: env, read: variables, before: variables() },
  ];
  function changes({ read, before }) {
    const now = read();
    const differs = (name) =>
      before.get(name) !== globals && !Object.is(before.get(name), now.get(name));
    return [...new Set([...before.keys(), ...now.keys()])].filter(differs);
  }
  return {
    changed: () => places.some((place) => changes(place).length > 0),
    /** What `tidy` puts back is left to it: fake timers cannot be taken out by anything else. */
    restore(tidy) {
      const untidy = places.map(({ read }) => read());
      tidy();
      for (const [at, place] of places.entries()) {
        const tidied = changes({ read: place.read, before: untidy[at] });
        for (const name of changes(place).filter((one) => !tidied.includes(one))) {
          if (place.before.has(name)) Reflect.set(place.owner, name, place.before.get(name));
          else Reflect.deleteProperty(place.owner, name);
        }
      }
    },
  };
};

function watchTimers() {
  const { clearTimeout } = globalThis;
  const timers = [];
  for (const name of ['setTimeout', 'setInterval']) {
    globalThis[name] = new Proxy(globalThis[name], {
      apply(start, self, args) {
        timers.push(Reflect.apply(start, self, args));
        return timers.at(-1);
      },
    });
  }
  return () => timers.splice(0).forEach((timer) => clearTimeout(timer));
}

/** The page is emptied, not replaced, since packages that stay loaded hold on to it. */
function watchPage() {
  const { document } = globalThis;
  if (!document?.body) return () => {};
  const parts = [document.head, document.body].map((part) => [part, part.innerHTML]);
  const { href } = globalThis.location;
  return () => {
    for (const [part, html] of parts) part.innerHTML = html;
    try {
      globalThis.history.replaceState(null, '', href);
      globalThis.localStorage.clear();
      globalThis.sessionStorage.clear();
    } catch {
      // A page without an origin has none of these.
    }
  };
}

/** Call it before any of the project's code has run. Gives the function that clears up after a file. */
exports.watchLeftovers = function () {
  const { vi } = globalThis.__vitest_index__;
  const directory = process.cwd();
  const loaded = new Set(Object.keys(require.cache));
  const clearTimers = watchTimers();
  const clearPage = watchPage();
  return () => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
    clearTimers();
    clearPage();
    if (process.cwd() !== directory) process.chdir(directory);
    // Vitest 4 keeps these through its own reset.
    const { evaluatedModules } = globalThis.__vitest_worker__;
    for (const module of evaluatedModules?.idToModuleMap.values() ?? []) {
      if (module.mockedExports || module.meta?.mockedModule)
        evaluatedModules.invalidateModule(module);
      module.mockedExports = undefined;
    }
    // Vitest does not see what is loaded with `require`.
    for (const file of Object.keys(require.cache)) {
      if (!loaded.has(file) && !/[\\/]node_modules[\\/]|\.node$/.test(file))
        delete require.cache[file];
    }
  };
};
