// Measures what the copy and the in-place guard cost in a large repository, from outside dist/.
// The same change in a tiny repository is the zero line, so git's own work on the files counts too.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { cleanEnv, ROOT } from '../../__tests__/support/environment.js';
import { buildRepository } from './large-repository.js';
import { table } from './print.js';
import { failure, timed } from './run.js';
import { inScratch } from './scratch.js';

function whole(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const path = (text) => resolve(process.env.INIT_CWD ?? '.', text);

const { files, cli } = program
  .name('npm run bench:workspace --')
  .option('--files <n>', 'tracked files in the large repository', whole, 50_000)
  .option('--cli <file>', 'the bundle to measure', path, join(ROOT, 'dist/cli.js'))
  .parse()
  .opts();

const RUNS = { 'copy, first run': [], 'copy, second run': [], 'in place': ['--no-isolate'] };

/** The seconds of one check that are spent outside its test runs. */
async function measure({ root, stamps, env }, flags) {
  // People edit between runs, so the copy is never quite up to date.
  appendFileSync(join(root, 'notes.txt'), 'more\n');
  writeFileSync(stamps, '');
  const args = ['--base', 'HEAD~1', '--cmd', 'node check.cjs', '--engine', 'plain', ...flags];
  const began = Date.now();
  const run = await timed([process.execPath, cli, ...args], { cwd: root, env });
  const tests = readFileSync(stamps, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  if (![0, 1].includes(run.code) || tests.length < 2) throw failure('bugbait', run);
  const gaps = tests.slice(1).map(({ start }, index) => (start - tests[index].end) / 1000);
  return {
    start: (tests[0].start - began) / 1000,
    // The mean, so that work put off until after the first test run still shows.
    between: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
    end: run.seconds - (tests.at(-1).end - began) / 1000,
    total: run.seconds,
    tests: tests.length,
  };
}

const measureAll = (size) =>
  inScratch(async (folder) => {
    const [root, stamps] = [join(folder, 'project'), join(folder, 'stamps')];
    console.error(`Making a repository of ${size.files} more files`);
    const installed = buildRepository(root, stamps, size);
    const env = cleanEnv({ XDG_CACHE_HOME: join(folder, 'cache') });
    const runs = {};
    for (const [name, flags] of Object.entries(RUNS)) {
      console.error(`Measuring ${name}`);
      runs[name] = await measure({ root, stamps, env }, flags);
    }
    return { runs, installed };
  });

try {
  const tiny = await measureAll({ files: 0 });
  const large = await measureAll({ files, packages: join(ROOT, 'node_modules') });
  const rows = Object.entries(large.runs).map(([name, run]) => [
    name,
    ...['start', 'between', 'end', 'total'].map((key) =>
      (run[key] - tiny.runs[name][key]).toFixed(2),
    ),
    run.tests,
    tiny.runs[name].total.toFixed(2),
  ]);
  const header = [
    '',
    'at the start',
    'per test run',
    'at the end',
    'in all',
    'test runs',
    'tiny, in all',
  ];
  console.log(`${files} files, and ${large.installed} in node_modules.`);
  console.log(`Seconds more than in a tiny repository:\n\n${table([header, ...rows])}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
