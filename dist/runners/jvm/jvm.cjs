// One module's test JVM, started as the build tool started it. See agent/Resident.java.
const { spawn } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { createInterface } = require('node:readline');

const isOurs = ([name]) => /^BUGBAIT_(SLOT|WORKER)$/.test(name);

function start({ java, args, cwd, env, properties }) {
  const ours = Object.fromEntries(Object.entries(process.env).filter(isOurs));
  const stdio = ['pipe', 'pipe', 'inherit'];
  const child = spawn(java, args, { cwd, env: { ...env, ...ours }, stdio });
  child.stdin.on('error', () => undefined);
  const exited = new Promise((resolve) => child.on('exit', resolve));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const jvm = {
    isUp: true,
    /** Gives `[event, name]` pairs. A JVM that ends has failed in the test that it started last. */
    async ask(...words) {
      child.stdin.write(`${words.map(encodeURIComponent).join(' ')}\n`);
      const events = [];
      for (let line; !(line = await lines.next()).done;) {
        const [, event, name] = /^bugbait-jvm (\w+) (.*)/s.exec(line.value) ?? [];
        if (event === 'done') {
          if (events.some(([one]) => one === 'spoilt')) jvm.kill();
          return events;
        }
        if (event) events.push([event, name]);
      }
      jvm.isUp = false;
      const last = events.findLast(([one]) => one === 'started')?.[1] ?? '';
      return [...events, ['failed', last], ['ended', last]];
    },
    kill() {
      jvm.isUp = false;
      child.kill('SIGKILL');
    },
    /** Its shutdown hooks run. */
    end() {
      child.stdin.end();
      return exited;
    },
  };
  return Object.entries(properties)
    .reduce((last, one) => last.then(() => jvm.ask('property', ...one)), Promise.resolve())
    .then(() => jvm);
}

/** Takes a `Launcher` of records.ts. */
module.exports = function open(launcher) {
  const { tests, own } = JSON.parse(readFileSync(launcher.index, 'utf8'));
  let jvm;
  return {
    /** `{ name, id }`, in the suite's order. */
    tests,
    /** Gives a JVM with the project's classes unloaded, and the switches to be read again. */
    async fresh() {
      if (!jvm?.isUp) jvm = await start(launcher);
      await jvm.ask('load', ...own);
      return jvm;
    },
    /** Gives a new JVM in which the system's class loader loads them, as under the build tool. */
    async plain() {
      jvm = await start(launcher);
      await jvm.ask('load');
      return jvm;
    },
    end: () => jvm?.end(),
  };
};
