import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanEnv } from '../../__tests__/support/environment.js';
import { compareHistories, compareTrees } from './check.js';
import { launch, reach } from './launch.js';
import { buildSample, SOURCE } from './sample.js';
import { ACTIONS } from './user.js';

const ORPHANS_MS = 200;
// With one date, the same steps give the same commits in the sample and in its model.
const DATE = '2020-01-01T00:00:00Z';

function repository(root, env) {
  const git = (...args) => {
    const dated = { ...env, GIT_AUTHOR_DATE: DATE, GIT_COMMITTER_DATE: DATE };
    const run = spawnSync('git', args, { cwd: root, env: dated, encoding: 'utf8' });
    if (run.status === 0) return run.stdout.trim();
    throw new Error(`git ${args[0]} failed: ${run.error ?? run.stderr.trim().split('\n')[0]}`);
  };
  return { root, git };
}

/** The model is a twin that gets the person's actions and no run. It lies outside the fence. */
function setUp(plan, folder) {
  const [fence, events] = [join(folder, 'fence'), join(folder, 'events')];
  const [root, cache, temporary] = ['work/project', 'cache', 'tmp'].map((name) =>
    join(fence, name),
  );
  for (const path of [root, cache, temporary]) mkdirSync(path, { recursive: true });
  const env = cleanEnv({
    XDG_CACHE_HOME: cache,
    TMPDIR: temporary,
    // Once a mutant has deleted .git, git must not find a repository further up.
    GIT_CEILING_DIRECTORIES: folder,
    ...(plan.ci && { CI: 'true' }),
  });
  const [sample, model] = [root, join(folder, 'model')].map((path) => repository(path, env));
  buildSample(root, sample.git, plan, { fence, events });
  cpSync(root, model.root, { recursive: true, verbatimSymlinks: true });
  return { sample, model, env, events };
}

function flags({ seed, engine, inPlace }, max) {
  const options = {
    cmd: 'node --test tidy.test.js',
    base: 'main',
    include: SOURCE,
    engine,
    seed,
    max,
  };
  return [
    ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]),
    ...['--operators', 'comparison,constant'],
    ...(inPlace ? ['--no-isolate'] : []),
  ];
}

const lastLines = (output) => output.trim().split('\n').slice(-3).join(' ').slice(-400);

function errorsOf(what, { code, output, hung }, accepted) {
  if (hung) return [`${what} hung`];
  return !accepted || accepted.includes(code)
    ? []
    : [`${what} exited with ${code}: ${lastLines(output)}`];
}

/** Carries out one plan in the empty `folder`. `losses` are in the tree, `errors` the command's. */
export async function soakOnce(plan, folder, cli) {
  const { sample, model, env, events } = setUp(plan, folder);
  const start = (args) => launch(cli, args, { cwd: sample.root, env });
  const countOf = (event) => readFileSync(events, 'utf8').split(`${event}\n`).length - 1;
  const result = { losses: [], errors: [], actions: 0, signalled: false };

  // This leaves a harmed copy for the next run to bring up to date.
  if (plan.warm)
    result.errors.push(...errorsOf('the first run', await start(flags(plan, 1)).ended, [0, 1, 3]));
  writeFileSync(events, '');
  const run = start(flags(plan, 2));
  const act = async ({ name, at }, step) => {
    if (!(await reach(at, run, countOf))) return;
    result.actions++;
    try {
      ACTIONS[name]({ ...sample, step });
    } catch (error) {
      result.losses.push(`${name} failed: ${error.message}`);
    }
    ACTIONS[name]({ ...model, step });
  };
  const kill = async ({ signal, at }) => {
    result.signalled = (await reach(at, run, countOf)) && run.signal(signal);
  };
  const [end] = await Promise.all([
    run.ended,
    plan.kill && kill(plan.kill),
    ...plan.actions.map(act),
  ]);
  result.errors.push(...errorsOf('the run', end, result.signalled ? undefined : [0, 1, 3]));

  if (result.signalled && plan.inPlace) {
    result.errors.push(...errorsOf('restore', await start(['restore']).ended, [0]));
  }
  // A test that outlives the run may yet do harm.
  if (result.signalled) await sleep(ORPHANS_MS);

  const { losses, added } = compareTrees(sample.root, model.root);
  // In place, a new file may be the person's, so a mutant's own may stay. No other may.
  const unexpected = added.filter((path) => !(plan.inPlace && path.includes('litter')));
  result.losses.push(
    ...compareHistories(sample.git, model.git),
    ...losses,
    ...unexpected.map((path) => `${path} is new`),
  );
  return { ...result, harmed: countOf('harm') > 0, littered: added.length > unexpected.length };
}
