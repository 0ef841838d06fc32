// Runs dist/ many times on destructive mutants, with signals and a person at work in the checkout.
// It exits with 1 if a run loses anything or ends in an error.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { ROOT } from '../../__tests__/support/environment.js';
import { describePlan, planRun } from './plan.js';
import { soakOnce } from './run.js';

const SHOWN = 6;

const wholeFrom = (least) => (text) => {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
};

/** npm runs scripts in the package's folder, but paths are meant from where it was called. */
const path = (text) => resolve(process.env.INIT_CWD ?? '.', text);

const { runs, seed, jobs, cli, keep } = program
  .name('npm run soak --')
  .option('--runs <n>', 'how many runs', wholeFrom(1), 300)
  .option('--seed <n>', "the first run's seed; each run takes the next", wholeFrom(0), 0)
  .option('--jobs <n>', 'runs at the same time', wholeFrom(1), 2)
  .option('--cli <file>', 'the bundle to run', path, join(ROOT, 'dist/cli.js'))
  .option('--keep', 'keep the folders of failed runs')
  .parse()
  .opts();

function describeFailure(plan, problems, folder) {
  return [
    `Failed: --runs 1 --seed ${plan.seed} (${describePlan(plan)})`,
    ...problems.slice(0, SHOWN),
    ...(problems.length > SHOWN ? [`and ${problems.length - SHOWN} more`] : []),
    ...(keep ? [`kept in ${folder}`] : []),
  ].join('\n  ');
}

async function soak(plan) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bugbait-soak-')));
  let problems = [];
  try {
    const result = await soakOnce(plan, folder, cli);
    problems = [...result.errors, ...result.losses];
    if (problems.length) console.log(describeFailure(plan, problems, folder));
    return { ...result, inPlace: plan.inPlace };
  } finally {
    if (!(keep && problems.length)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const waiting = Array.from({ length: runs }, (_, index) => planRun(seed + index));
const results = [];
const start = performance.now();
let interrupted = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (interrupted = true));

await Promise.all(
  Array.from({ length: jobs }, async () => {
    while (waiting.length && !interrupted) results.push(await soak(waiting.shift()));
  }),
);

const count = (key) => results.filter((result) => result[key]?.length ?? result[key]).length;
const seconds = Math.round((performance.now() - start) / 1000);
console.log(
  `${results.length} runs from seed ${seed} in ${seconds} s (${count('inPlace')} in place, ` +
    `${count('harmed')} with harm done, ${count('signalled')} signalled, ` +
    `${count('actions')} with a person at work, ${count('littered')} left litter): ` +
    `${count('losses')} with losses, ${count('errors')} with errors.`,
);
if (count('losses') || count('errors')) process.exitCode = 1;
if (interrupted) process.exitCode = 2;
