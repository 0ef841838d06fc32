// Compares `auto` with `plain` on generated programs, or on a real commit. It exits with 1 if a
// mutant is a gap under one engine only, or if a check breaks.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { quote } from 'shell-quote';
import { gitIn, ROOT } from '../../__tests__/support/environment.js';
import { cacheIn } from './cache.js';
import { check, compare, writeProject } from './compare.js';
import { programsFor, quotas } from './plan.js';
import { drawShapes } from './program.js';
import { projectFor, RUNNERS } from './runners.js';

const wholeFrom = (least) => (text) => {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
};

/** npm runs scripts in the package's folder, but paths are meant from where it was called. */
const path = (text) => resolve(process.env.INIT_CWD ?? '.', text);

function bundleFolder(text) {
  if (fs.existsSync(join(path(text), 'cli.js'))) return path(text);
  throw new InvalidArgumentError('Give a folder that holds cli.js.');
}

function runnerNames(text) {
  const names = [...new Set(text.split(','))];
  if (names.every((name) => Object.hasOwn(RUNNERS, name))) return names;
  throw new InvalidArgumentError(`Choose from ${Object.keys(RUNNERS).join(',')}.`);
}

const options = program
  .name('npm run soak:verdicts --')
  .option('--mutants <n>', 'compare at least this many', wholeFrom(1), 3000)
  .option('--runners <names>', 'with commas between', runnerNames, Object.keys(RUNNERS))
  .option('--seed <n>', "the first program's seed; with --checkout, the sample's", wholeFrom(0), 0)
  .option('--bundle <folder>', 'the bundle to run', bundleFolder, join(ROOT, 'dist'))
  .option('--plain-bundle <folder>', 'another bundle for the plain engine', bundleFolder)
  .option('--cache <folder>', "keep the plain engine's results, by program and bundle", path)
  .option('--parallel <n>', 'programs at the same time', wholeFrom(1), 1)
  .option('--keep <folder>', 'write the programs that differ here', path)
  .addOption(
    new Option('--checkout <folder>', 'compare on a real commit instead')
      .argParser(path)
      .conflicts(['mutants', 'runners', 'parallel', 'keep']),
  )
  .option('--base <ref>', "the checkout's base")
  .option('--cmd <command>', "the checkout's test command")
  .option('--max <n>', 'most mutants of the checkout; 0 for all', wholeFrom(0), 50)
  .parse()
  .opts();
if (new Set([options.checkout, options.base, options.cmd].map(Boolean)).size > 1)
  program.error('Give --checkout, --base and --cmd together.');

const { bundle, plainBundle = bundle } = options;
const cached = cacheIn(options.cache, plainBundle);
const SOAK = [
  ...['npm', 'run', 'soak:verdicts', '--', '--bundle', bundle],
  ...(options.plainBundle ? ['--plain-bundle', plainBundle] : []),
];

const tallyOf = (name) => ({
  name,
  programs: 0,
  compared: 0,
  gaps: 0,
  differ: 0,
  broke: 0,
  fellBack: 0,
  seconds: 0,
});

/** Compares, counts and prints. `input` is all that decides plain's result, if that is known. */
async function agrees(tally, run, input, again) {
  const started = Date.now();
  const runPlain = () => check('plain', { ...run, bundle: plainBundle });
  let problems;
  try {
    const plain = await (input ? cached([input, run.args], runPlain) : runPlain());
    const result = compare(plain, await check('auto', { ...run, bundle }));
    if (result.compared === 0) throw new Error('No mutant was tried by both engines.');
    problems = result.differences;
    for (const key of ['compared', 'gaps', 'fellBack']) tally[key] += result[key];
    tally.differ += problems.length;
  } catch (error) {
    problems = [error.message];
    tally.broke++;
  }
  tally.programs++;
  tally.seconds += Math.round((Date.now() - started) / 1000);
  if (problems.length > 0) console.log([quote([...SOAK, ...again]), ...problems].join('\n  '));
  return problems.length === 0;
}

async function soakCheckout({ checkout, base, cmd, max, seed }) {
  const git = gitIn(checkout);
  const commits = git('rev-parse', '--show-prefix', 'HEAD', base);
  const input = git('status', '--porcelain') === '' ? commits : undefined;
  const args = ['--base', base, '--cmd', cmd, '--max', String(max), '--seed', String(seed)];
  const tally = tallyOf('checkout');
  await agrees(tally, { cwd: checkout, args }, input, ['--checkout', checkout, ...args]);
  return [tally];
}

async function soakProgram({ tally, seed, size, shapeCount }) {
  const own = `${tally.name}/${seed}`;
  const project = projectFor(RUNNERS[tally.name], own, drawShapes(own, shapeCount));
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'bugbait-verdicts-')));
  try {
    const cwd = join(folder, 'project');
    writeProject(cwd, project);
    const env = { TMPDIR: folder, BUGBAIT_CACHE: join(folder, 'cache') };
    const args = ['--cmd', project.cmd, '--max', '0'];
    const again = ['--runners', tally.name, '--seed', String(seed), '--mutants', String(size)];
    if ((await agrees(tally, { cwd, args, env }, project, again)) || !options.keep) return;
    const kept = join(options.keep, `${tally.name}-${seed}-${size}`);
    if (!fs.existsSync(kept)) writeProject(kept, project);
    console.log(
      `  kept: ${quote(['cd', kept])} && ${quote(['node', join(bundle, 'cli.js'), ...args])}`,
    );
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A program's mutants are counted only as it runs, so further rounds make up what is lacking. */
async function soakPrograms({ runners, mutants, seed, parallel }) {
  const tallies = runners.map(tallyOf);
  const wanted = quotas(runners, mutants);
  for (;;) {
    const queue = tallies.flatMap((tally, index) => {
      const lacking = tally.broke > 0 ? 0 : Math.max(0, wanted[index] - tally.compared);
      return programsFor(lacking, seed + tally.programs).map((one) => ({ ...one, tally }));
    });
    if (queue.length === 0) return tallies;
    const work = async () => {
      while (queue.length > 0) await soakProgram(queue.shift());
    };
    await Promise.all(Array.from({ length: parallel }, work));
  }
}

const tallies = await (options.checkout ? soakCheckout(options) : soakPrograms(options));
console.table(Object.fromEntries(tallies.map(({ name, ...counts }) => [name, counts])));
const total = (key) => tallies.reduce((sum, tally) => sum + tally[key], 0);
console.log(
  `${total('compared')} mutants, ${total('differ')} differ, ${total('broke')} checks broke.`,
);
process.exitCode = total('differ') + total('broke') > 0 ? 1 : 0;
