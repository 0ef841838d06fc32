// Compares the cost of a check under each engine, and under other tools, with a run of the suite.
// It measures dist/, and exits with 1 if an engine fails or a verdict differs.
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { compare } from './compare.js';
import { PEERS } from './peers/index.js';
import { describe } from './print.js';
import { availableSamples, buildSample } from './samples.js';
import { inScratch } from './scratch.js';

const ENGINES = ['plain', 'auto'];
const PEER_NAMES = Object.keys(PEERS);

/** npm runs scripts in the package's folder, but paths are meant from where it was called. */
const path = (text) => resolve(process.env.INIT_CWD ?? '.', text);

function existing(text) {
  if (!existsSync(path(text))) throw new InvalidArgumentError('It does not exist.');
  return realpathSync(path(text));
}

function whole(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return text;
}

function workerCounts(text) {
  const counts = text.split(',');
  if (counts.every((count) => /^([1-9]\d*|auto)$/.test(count))) return counts;
  throw new InvalidArgumentError('Give numbers from 1 up, or auto, such as 1,2.');
}

const someOf = (names) => (text) => {
  const chosen = text === 'none' ? [] : text.split(',');
  if (chosen.every((name) => names.includes(name))) return chosen;
  throw new InvalidArgumentError(`Choose from ${names.join(', ')}, or none.`);
};

const options = program
  .name('npm run bench --')
  .option('--checkout <folder>', 'a repository, ready to test (default: the samples)', existing)
  .option('--base <ref>', 'what the checkout is compared with')
  .option('--cmd <command>', "the checkout's test command")
  .option('--engines <names>', 'the engines to measure, or none', someOf(ENGINES), ENGINES)
  .option('--jobs <counts>', "the engines' workers; 1,2 measures both", workerCounts)
  .option('--peers <names>', 'the other tools to measure, or none', someOf(PEER_NAMES), PEER_NAMES)
  .option('--max <n>', 'most mutants for bugbait and teeth; 0 for all', whole)
  .option('--json <file>', 'also save the results here', path)
  .option('--peer-env <folder>', 'a virtualenv, or a folder with node_modules, for peers', existing)
  .option('--peer-timeout <seconds>', 'time for each peer', (text) => Number(whole(text)), 600)
  .option('--stryker-config <file>', 'more settings for StrykerJS, as JSON', existing)
  .parse()
  .opts();

const { checkout, base, cmd } = options;
const given = [checkout, base, cmd].filter(Boolean).length;
if (given % 3 !== 0) program.error('Give --checkout, --base and --cmd together.', { exitCode: 2 });

const machine = {
  cpu: cpus()[0]?.model,
  cores: cpus().length,
  gigabytes: Math.round(totalmem() / 2 ** 30),
  platform: process.platform,
  node: process.version,
};
const results = [];

async function bench(target) {
  const result = await compare(target, options);
  results.push(result);
  console.log(describe(result));
  if (result.differences?.length || result.engines.some(({ error }) => error)) process.exitCode = 1;
  if (options.json) {
    mkdirSync(dirname(options.json), { recursive: true });
    writeFileSync(options.json, `${JSON.stringify({ machine, results }, null, 2)}\n`);
  }
}

try {
  if (checkout) await bench({ name: basename(checkout), checkout, base, cmd });
  for (const sample of checkout ? [] : availableSamples()) {
    await inScratch((folder) => bench(buildSample(sample, folder)));
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
