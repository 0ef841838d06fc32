// In vitest's main process: takes over the run, and passes selections on to one long-lived worker.
const { once } = require('node:events');
const { existsSync, readFileSync, realpathSync } = require('node:fs');
const { createServer } = require('node:net');
const { dirname, join } = require('node:path');
const { createInterface } = require('node:readline');
const serve = require('../node/serve.cjs');
const { liveHandles } = require('../shared/marks.cjs');
const note = require('../shared/notes.cjs');
const { fileOf, isRunnable, keepCache, projectOf } = require('./specs.cjs');

const slashed = (path) => path.replaceAll('\\', '/');

function refuseUnfaithful(config) {
  const pools = [
    config.pool ?? 'threads',
    ...(config.poolMatchGlobs ?? []).map(([, pool]) => pool),
  ];
  if (config.experimentalVmThreads) pools.push('vmThreads');
  if (config.browser?.enabled) pools.push('browser');
  const pool = pools.find((name) => !/^(threads|forks|child_process|typescript)$/.test(name));
  if (pool) throw new Error(`its \`${pool}\` pool cannot load modules afresh in one worker.`);
  if (config.runner) throw new Error('the config has a `runner` of its own.');
  if (config.experimental?.viteModuleRunner === false)
    throw new Error('`viteModuleRunner` is off.');
}

/** Files of one project and one kind get the same pool and environment. */
function kindOf(spec) {
  const { environmentMatchGlobs, poolMatchGlobs } = projectOf(spec).config;
  if (environmentMatchGlobs?.length || poolMatchGlobs?.length) return fileOf(spec);
  return String(
    readFileSync(fileOf(spec), 'utf8').match(/@(vitest|jest)-environment.*|@module-tag.*/g),
  );
}

/** Now, so that no trial's time limit has to cover it. */
async function setUp(vitest, specs) {
  await vitest.initializeGlobalSetup?.(specs);
  const hasSetup = ({ config }) => [config.globalSetup ?? []].flat().length > 0;
  // What it has left running remembers every trial.
  if ([vitest, ...specs.map(projectOf)].some(hasSetup) && liveHandles() > 0) note('lasting');
}

async function prepare(vitest, runFiles, specs, { address, leave }) {
  const projects = new Set(specs.map(projectOf));
  for (const { config } of new Set([vitest, ...projects])) refuseUnfaithful(config);
  for (const project of projects) {
    project.config.runner = slashed(join(__dirname, 'runner.mjs'));
    // For browser-like environments, Vite reads only the folders that it is told of.
    (project.vite ?? project.server).config.server.fs.allow.push(slashed(__dirname));
  }
  // The probe run has already kept to the shard.
  vitest.config.shard = undefined;
  vitest.reporters.length = 0;
  keepCache(vitest);
  await setUp(vitest, specs);
  const dist = join(dirname(realpathSync(process.argv[1])), 'dist');
  process.env.BUGBAIT_VITEST = JSON.stringify({
    address,
    runners: ['runners.js', 'index.js'].map((name) => join(dist, name)).find(existsSync),
    copiesList: /^(3|4\.0)\./.test(vitest.version),
    heedsErrors: !vitest.config.dangerouslyIgnoreUnhandledErrors && !vitest.config.onUnhandledError,
  });
  const server = createServer().listen(address);
  await once(server, 'listening');
  let worker;

  async function start(spec) {
    const connected = once(server, 'connection');
    const ended = runFiles([spec], false).then(
      () => [undefined, vitest.state.getUnhandledErrors()[0]],
      (error) => [undefined, error],
    );
    const [socket, error] = await Promise.race([connected, ended]);
    if (!socket) throw new Error(`its worker did not start: ${(error?.cause ?? error)?.message}`);
    socket.on('error', () => {});
    const reader = createInterface({ input: socket }).on('error', () => {});
    const lines = reader[Symbol.asyncIterator]();
    return { project: projectOf(spec), kind: kindOf(spec), socket, lines, ended };
  }

  async function stop() {
    worker?.socket.end();
    await worker?.ended;
    worker = undefined;
  }

  async function runFile(spec, tests, clean) {
    const file = fileOf(spec);
    const fits =
      worker?.project === projectOf(spec) &&
      worker.kind === kindOf(spec) &&
      (worker.markedBy ?? file) === file;
    if (!fits) {
      await stop();
      worker = await start(spec);
    }
    worker.socket.write(`${JSON.stringify({ file, tests, clean })}\n`);
    const { value } = await worker.lines.next();
    // The worker died. The engine starts another resident, and its control tells whom to blame.
    if (value === undefined) return leave(1);
    const { marked, spoilt, ...reply } = JSON.parse(value);
    if (spoilt) return stop().then(() => runFile(spec, tests, clean));
    if (marked) worker.markedBy = file;
    return reply;
  }

  async function run({ tests, whole, clean }) {
    for (const file of new Set(tests.map((test) => test.split('::', 1)[0]))) {
      const own = specs.filter((spec) => fileOf(spec) === file);
      if (own.length === 0) throw new Error(`it does not list ${file} as a test file.`);
      // The project whose worker is up goes first.
      if (projectOf(own.at(-1)) === worker?.project) own.reverse();
      for (const spec of own) {
        const reply = await runFile(spec, whole || tests.includes(file) ? undefined : tests, clean);
        if (!reply.passed) return reply;
      }
    }
    return { passed: true };
  }
  return (selection) => run(selection).catch((error) => ({ unable: error.message }));
}

module.exports = function takeOver(vitest, leave) {
  const runFiles = vitest.runFiles.bind(vitest);
  const address = `${process.env.BUGBAIT_SOCKET}w`;
  vitest.runFiles = async (specs) => {
    const ready = () => prepare(vitest, runFiles, specs.filter(isRunnable), { address, leave });
    await serve(ready, () => {});
    await leave(0);
  };
};
