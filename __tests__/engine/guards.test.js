// Commands that bugbait cannot see into.
import { expect, test } from 'vitest';
import { project, withStatus } from '../support/project.js';
import { CHECK, NODE, oneMutant } from '../support/shop.js';

const reads = "const text = require('node:fs').readFileSync('shop.js', 'utf8');\n";
const TYPE_CHECKER = `${reads}if (/price >\\s+100/.test(text)) process.exit(1);`;
const FORMATTER = `${reads}if (text !== ${JSON.stringify(NODE.change['shop.js'])}) process.exit(1);`;

/** The trap keeps the script from being taken apart. */
function shopWith(checker, script) {
  return project(
    { ...NODE.base, 'test/style.js': checker, 'test/all.sh': `set -e\ntrap : INT\n${script}\n` },
    NODE.change,
  );
}

test.each([
  ['before', 'node test/style.js\nnode shop.test.js'],
  ['after', 'node --test shop.test.js\nnode test/style.js'],
])('a checker hidden %s the tests catches nothing', async (_, script) => {
  const args = ['--cmd', 'sh test/all.sh', '--operators', 'comparison,constant'];
  const { report } = await shopWith(TYPE_CHECKER, script).check(args);
  expect(withStatus(report, 'invalid')).toEqual(['2: >= -> >']);
  expect(report).toMatchObject({ caught: 1, missed: 1 });
});

test('a step that judges text is left out, and the report says so', async () => {
  const { report } = await shopWith(FORMATTER, '').check([
    '--cmd',
    'node test/style.js && node shop.test.js',
  ]);
  expect(withStatus(report, 'missed')).toEqual(NODE.survivors);
  expect(report.notes.join()).toContain('Left out `node test/style.js`');
});

test('one that cannot be left out stops the run with advice', async () => {
  const { code, report } = await shopWith(FORMATTER, 'node test/style.js\nnode shop.test.js').check(
    ['--cmd', 'sh test/all.sh'],
  );
  expect([code, report.message]).toEqual([2, expect.stringContaining('changes no behaviour')]);
});

test('a run in which a hidden checker rejected every mutant is never green', async () => {
  const files = { 'test/all.sh': 'grep -q "n <= limit" small.js && exit 1\nnode test/check.js\n' };
  const { code, report } = await project(...oneMutant('', files)).check([
    '--cmd',
    'sh test/all.sh',
  ]);
  expect([code, report.message]).toEqual([2, expect.stringContaining('rejected every mutant')]);
});

test('a cache that replays a pass gives no survivor', async () => {
  const files = {
    '.gitignore': '.turbo\ncached\n',
    'test/all.sh': '[ -e .turbo -o -e cached ] || { node test/check.js && mkdir .turbo; }\n',
  };
  const repo = project(...oneMutant('if (mutated) process.exit(1);', files));
  const cold = await repo.check(['--cmd', 'sh test/all.sh']);
  expect([cold.code, cold.report.message]).toEqual([
    2,
    expect.stringContaining('replays cached results'),
  ]);
  // As the user's own run of the tests leaves it.
  repo.write({ cached: '' });
  const warm = await repo.check(['--cmd', 'sh test/all.sh']);
  expect(warm.report.mutants).toMatchObject([{ status: 'unreached', reason: 'file-not-loaded' }]);
});

test('a mutant that crashes the tests while they load is caught', async () => {
  const repo = project(...oneMutant('if (mutated) throw new Error("at load");'));
  expect((await repo.check(CHECK)).report.caught).toBe(1);
});

test('a missed coverage threshold catches nothing, and the steps after it still run', async () => {
  const files = {
    'test/empty.js': "require('node:test')('empty', () => {});",
    'test/covered.sh':
      'node --test test/empty.js\necho "ERROR: Coverage for lines (90%) does not meet global threshold (100%)"\nexit 1\n',
  };
  const covered = (script) =>
    project(...oneMutant(script, files)).check([
      '--cmd',
      'sh test/covered.sh && node test/check.js',
    ]);
  const { report } = await covered('');
  expect(report).toMatchObject({ caught: 0, missed: 1 });
  expect((await covered('if (mutated) process.exit(1);')).report).toMatchObject({
    caught: 1,
    missed: 0,
  });
});

test('a command that hides the exit code of failing tests gives no survivor', async () => {
  const files = { 'test/all.sh': 'node --test test/check.js | cat\n' };
  const repo = project(...oneMutant('if (mutated) process.exit(1);', files));
  const { code, report } = await repo.check(['--cmd', 'sh test/all.sh']);
  expect([code, report.message]).toEqual([2, expect.stringContaining('although tests fail')]);
});

test('a catch is repeated with its build when git tracks what is built', async () => {
  const [base, change] = oneMutant('', {
    'package.json': JSON.stringify({
      scripts: { build: 'node test/build.js', test: 'npm run build && node test/check.js' },
    }),
    'test/build.js': "require('node:fs').copyFileSync('small.js', 'dist/small.js');",
    'test/check.js': "process.exit(+require('../dist/small.js').small(1, 1));",
  });
  const repo = project({ ...base, 'dist/small.js': change['small.js'] }, change);
  const { code, report } = await repo.check(['--cmd', 'npm test']);
  expect([code, report.caught]).toEqual([0, 1]);
  expect(report.notes.join()).not.toContain('flaky');
});

test("none of bugbait's own state is inside the project, where a runner would find it", async () => {
  const script = `const names = fs.readdirSync('.', { recursive: true }).filter((name) => !name.startsWith('.git'));
if (names.sort().join() !== 'small.js,test,test/check.js') throw new Error(names.join());`;
  expect((await project(...oneMutant(script)).check(CHECK)).report).toMatchObject({
    missed: 1,
    notes: [],
  });
});

test('a snapshot that a mutant rewrites is put back and named', async () => {
  const repo = project(
    ...oneMutant("fs.writeFileSync('test/small.snap', String(mutated));", {
      'test/small.snap': 'false',
    }),
  );
  const { report } = await repo.check([...CHECK, '--no-isolate']);
  expect(report.notes.join()).toContain('test/small.snap');
  expect(repo.read('test/small.snap')).toBe('false');
});
