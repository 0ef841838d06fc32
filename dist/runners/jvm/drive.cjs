// Runs tests in the recorded JVMs: as a resident, for one selection, to carry out a `ReplayPlan`, or all
// of them. See model/fast-path.ts. Node stands between since a project may have a JVM for each module.
const { appendFileSync, readFileSync } = require('node:fs');
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const open = require('./jvm.cjs');

const modules = Object.keys(process.env)
  .filter((name) => /^BUGBAIT_JVM_\d+$/.test(name))
  .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .map((name) => open(JSON.parse(process.env[name])));

const fileOf = (name) => name.split('::')[0];
const classOf = ({ id }) => id.split(' ')[1];
const idsOf = (tests) => tests.map(({ id }) => id);
const failureIn = (events) => events.find(([event]) => event === 'failed');

/** Stretches of tests that JUnit would run between one set-up and tear-down of their class. */
function batchesOf(tests) {
  const keyOf = (test) => (test.id.startsWith('4') ? classOf(test) : fileOf(test.name));
  const batches = [];
  for (const test of tests) {
    const last = batches.at(-1);
    if (last && keyOf(last[0]) === keyOf(test)) last.push(test);
    else batches.push([test]);
  }
  return batches;
}

/** Only what the probe run ran, so the build's own filters hold. */
function chosenFrom(all, { tests, whole }) {
  const ranks = new Map(tests.map((test, rank) => [whole ? fileOf(test) : test, whole ? 0 : rank]));
  const rankOf = ({ name }) => ranks.get(name) ?? ranks.get(fileOf(name));
  return all.filter((test) => rankOf(test) !== undefined).sort((a, b) => rankOf(a) - rankOf(b));
}

async function select(selection) {
  for (const module of modules) {
    const tests = chosenFrom(module.tests, selection);
    if (tests.length === 0) continue;
    const jvm = await module.fresh();
    // JUnit cannot be stopped at a failure, and the first test is the likeliest to fail.
    const isAhead = ({ name }) => name === selection.tests[0] && !selection.whole;
    const parts = [tests.filter(isAhead), tests.filter((test) => !isAhead(test))];
    for (const batch of parts.flatMap(batchesOf)) {
      const failure = failureIn(await jvm.ask('run', '', '', ...idsOf(batch)));
      if (failure) return { passed: false, failedTest: failure[1] };
    }
  }
  return { passed: true };
}

/** Takes each key that it tries out of the plan. Tells whether one of them ended the JVM. */
async function replayIn(module, { tests: keys, results }) {
  const isPlanned = ({ name }) => Object.hasOwn(keys, name);
  const tests = module.tests.slice(0, module.tests.findLastIndex(isPlanned) + 1);
  if (tests.length === 0) return false;
  const jvm = await module.fresh();

  /** Notes how each of `names` ended, unless something else failed and so may be why. */
  async function run(key, at, some, names) {
    if (some.length === 0 || !jvm.isUp) return;
    const events = await jvm.ask('run', key, at, ...idsOf(some));
    const has = (event, name) => events.some((one) => one[0] === event && one[1] === name);
    for (const name of names) {
      if (!has('ended', name) || (key !== 0 && (failureIn(events)?.[1] ?? name) !== name)) continue;
      appendFileSync(results, `${has('failed', name) ? 'failed' : 'passed'} ${key} ${name}\n`);
    }
  }
  const plannedIn = (some) => new Set(some.filter(isPlanned).map(({ name }) => name));

  for (const batch of batchesOf(tests)) {
    if (!jvm.isUp) break;
    let isPlain = true;
    for (const type of plannedIn(batch).size > 0 ? new Set(batch.map(classOf)) : [])
      isPlain &&= (await jvm.ask('inspect', type))[0]?.[0] === 'plain';
    let done = 0;
    for (const name of plannedIn(batch)) {
      const own = batch.filter((test) => test.name === name);
      if (isPlain) {
        const earlier = batch.slice(done, batch.indexOf(own[0]));
        await run(0, '', earlier, plannedIn(earlier));
        done += earlier.length;
      }
      // A class's set-up would undo what its earlier tests left, so there they run again.
      const some = isPlain ? own : batch.slice(0, batch.indexOf(own.at(-1)) + 1);
      while (jvm.isUp && keys[name].length > 0) {
        await run(keys[name].shift(), isPlain ? '' : name, some, [name]);
        // It may have left a wrong value, which would fail the next replay.
        if (keys[name].length > 0) await run(0, '', some, []);
        if (!jvm.isUp) return true;
      }
    }
    await run(0, '', batch.slice(done), plannedIn(batch.slice(done)));
  }
  return false;
}

async function replay(plan) {
  for (const module of modules) while (await replayIn(module, plan));
}

async function serve() {
  const socket = connect(process.env.BUGBAIT_SOCKET);
  const questions = createInterface({ input: socket })[Symbol.asyncIterator]();
  await modules[0]?.fresh();
  socket.write('{}\n');
  for await (const line of questions)
    socket.write(`${JSON.stringify(await select(JSON.parse(line)))}\n`);
}

/** Runs them as the build tool did. `isExact`: it is a failure too if other tests start than then. */
async function runAll(isExact) {
  for (const module of modules) {
    const { tests } = module;
    const jvm = await module.plain();
    const started = [];
    for (const batch of tests[0].id.startsWith('4') ? batchesOf(tests) : [tests]) {
      const events = await jvm.ask('run', '', '', ...idsOf(batch));
      const failure = failureIn(events);
      if (failure) return { passed: false, failedTest: failure[1] };
      for (const [event, name] of events) if (event === 'started') started.push(name);
    }
    await module.end();
    if (isExact && started.join('\n') !== tests.map(({ name }) => name).join('\n'))
      return { passed: false, failedTest: '' };
  }
  return { passed: true };
}

function report({ passed, failedTest }) {
  if (passed) return;
  console.log(`\nbugbait: failed in ${failedTest}`);
  process.exitCode = 1;
}

async function main({ BUGBAIT_ALL: all, BUGBAIT_PLAN: plan, BUGBAIT_SELECTION: selection }) {
  if (all) report(await runAll(all === 'exact'));
  else if (selection) report(await select(JSON.parse(selection)));
  else if (!plan) await serve();
  else await replay(JSON.parse(readFileSync(plan, 'utf8')));
  for (const module of modules) module.end();
}

main(process.env);
