// For `go test -exec`: carries out a package's part of a ReplayPlan, in a binary that holds
// replay.go. Go cannot fork, so a replay that spoils the process leaves the rest to a new one.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { basename, join } = require('node:path');

const [planFile, built, ...given] = process.argv.slice(2);
const plan = JSON.parse(fs.readFileSync(planFile, 'utf8'));
const cwd = (process.platform !== 'win32' && process.env.PWD) || process.cwd();
const prefix = `${join(cwd, basename(built, '.exe'))}::`;
const events = `${plan.results}.${process.pid}`;
const args = given.filter((arg) => !/^--?test\.failfast(=|$)/.test(arg));

/** For each test, the keys that have no result yet. Key 0 is its run with no mutant. */
const open = new Map(
  Object.entries(plan.tests)
    .filter(([test]) => test.startsWith(prefix))
    .map(([test, keys]) => [test.slice(prefix.length), new Set([...keys, 0].map(String))]),
);

/** Each test's runs in one process. One that has no `end` took the process with it. */
function runOnce() {
  const lines = [...open].map(([test, keys]) => {
    const mutants = [...keys].filter((key) => key !== '0');
    return `${test} ${mutants.map((key) => `${key} 0`).join(' ') || '0'}`;
  });
  fs.writeFileSync(events, '');
  const BUGBAIT_REPLAY_PLAN = [events, ...lines].join('\n');
  const env = { ...process.env, BUGBAIT_REPLAY: '0', BUGBAIT_REPLAY_PLAN };
  const { signal } = spawnSync(built, args, { stdio: 'ignore', env });
  const runs = new Map();
  for (const line of fs.readFileSync(events, 'utf8').match(/.+/g) ?? []) {
    const [event, key, test] = line.split(' ');
    const own = runs.get(test) ?? runs.set(test, []).get(test);
    if (event === 'began') own.push({ key, end: signal ? 'ended' : undefined });
    else if (event === 'waits') own.pop();
    else own.at(-1).end = event;
  }
  return runs;
}

/** Writes down the results that hold. Tells whether there were any. */
function settle(test, runs) {
  const keys = open.get(test);
  const before = keys.size;
  let controls = 0;
  for (const [at, { key, end = 'failed' }] of runs.entries()) {
    if (key === '0' && end === 'passed') controls++;
    // Some tests pass only once in a process, whatever is on.
    const isOwn = key !== '0' && (at === 0 || controls > 1 || runs[at + 1]?.end === 'passed');
    const holds = end === 'passed' || (end === 'failed' && isOwn);
    if (holds && keys.delete(key))
      fs.appendFileSync(plan.results, `${end} ${key} ${prefix}${test}\n`);
  }
  return keys.size < before;
}

// Shuffling would scatter the steps that replay.go adds.
while (open.size > 0 && !args.some((arg) => /^--?test\.shuffle=(?!off)/.test(arg))) {
  const tried = [...runOnce()].filter(([, runs]) => runs.length > 0);
  if (tried.length === 0) break;
  const settled = tried.filter(([test, runs]) => settle(test, runs));
  for (const [test] of tried)
    if (settled.length === 0 || open.get(test).size === 0) open.delete(test);
}
