import fs from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readInputs } from '../../src/commands/action/inputs.ts';
import { addStopFlags } from '../../src/commands/hooks/flags.ts';
import { configured, readCommandOptions } from '../../src/commands/shared/configuration.ts';
import { fileOptions } from '../../src/options/table.ts';
import { project, ROOT, scratch } from '../support/project.js';

function repository(content) {
  const root = scratch();
  for (const folder of ['.git', 'web']) fs.mkdirSync(join(root, folder));
  fs.writeFileSync(join(root, '.bugbait.yml'), content);
  return root;
}
const read = (root) => configured(root, () => true);
const SAMPLE = `base: 1.10\nmax: 5\nfail-on-missed: false\ntimeout: 1m\nexclude:\n  - a\n  - '*.{js,ts}'\n`;

test.each([
  ['plain', SAMPLE],
  ['with a byte-order mark and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
  ['with CR alone', `# options\n${SAMPLE}`.replaceAll('\n', '\r')],
  ['as UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['with empty values', `---\n${SAMPLE}cmd:\nseed: ~\ninclude: []\n`],
])('the file is read %s', async (_, content) => {
  expect(await read(join(repository(content), 'web'))).toEqual({
    base: '1.10',
    max: 5,
    failOnMissed: false,
    timeout: 60,
    exclude: ['a', '*.{js,ts}'],
  });
});

test.each(['', '# nothing yet\n', '---\n'])('%j sets nothing', async (content) => {
  expect(await read(repository(content))).toEqual({});
});

test.each([
  ['max: 1\nmin_score: 1', 'line 2: Unknown key "min_score". Did you mean min-score?'],
  ['suites:\n  - cmd: a\n    inclde: b', 'line 3: Unknown key "inclde". Did you mean include?'],
  ['suites:\n  - max: 1', 'line 2: A suite cannot set max'],
  ['suites: a', 'line 1: suites takes a list'],
  ['\nmax: many', 'line 2: Bad value for max'],
  ['max: 1\nmax: 2', 'line 2: max is given twice'],
  ['cmd: [a, b]', 'cmd takes one value'],
  ['include: *.py', 'quote a value that starts with *'],
  ['include: !old', 'quote a value that starts with * or !'],
  ['suites:\n\t- cmd: a', 'line 2: This is not valid YAML'],
  ['- a', 'line 1: Expected keys with values'],
  ['working-directory: api', 'There is no folder "api"'],
  ...['github-token', 'mode', 'check-name', 'shard', 'list'].map((name) => [
    `${name}: x`,
    `${name} cannot be set in this file`,
  ]),
  ...['../out', 'a/../../out', '/out', 'C:\\out', '.git/hooks'].map((folder) => [
    `report-dir: ${folder}`,
    'is not a plain folder of the repository',
  ]),
])('%j is refused', async (content, message) => {
  await expect(read(repository(content))).rejects.toThrow(message);
});

test('a folder behind a link, and a file over the limit, are refused', async () => {
  const root = repository('cache-dir: out/hints');
  fs.symlinkSync(scratch(), join(root, 'out'), 'junction');
  await expect(read(root)).rejects.toThrow('through no link');
  await expect(read(repository('#'.repeat(110_000)))).rejects.toThrow('limit of 0.1 MB');
});

test("a flag wins over the file, and the file over a hook's default", async () => {
  const root = repository('max: 7\nmin-score: 0.5\nseed: 3\nsuites:\n  - cmd: a');
  const command = addStopFlags(new Command());
  command.parse(['--working-directory', root, '--max', '9', '--cmd', 'b'], { from: 'user' });
  const options = await readCommandOptions(command);
  expect(options).toMatchObject({ max: 9, minScore: 0.5, budget: 300, seed: 0, cmd: 'b' });
  expect(options.suites).toBeUndefined();
});

test('an input wins over the file, and publishing does not read it', async () => {
  const root = repository('max: 7\nfail-on-missed: false\nreport-dir: out\nbase: HEAD');
  const inputs = async (given) =>
    (await readInputs((name) => ({ 'working-directory': root, ...given })[name] ?? '')).options;
  const fromFile = { failOnMissed: false, reportDir: join(root, 'out') };
  expect(await inputs({ max: '9' })).toMatchObject({ max: 9, base: undefined, ...fromFile });
  expect(await inputs({ mode: 'publish' })).toMatchObject({ max: undefined, failOnMissed: true });
});

test('action.yml has no default that would hide the file', () => {
  const { inputs } = parse(fs.readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  expect(fileOptions().filter(({ name }) => 'default' in inputs[name])).toEqual([]);
});

test("the schema takes the manual's examples, and no unknown key", () => {
  const text = (path) => fs.readFileSync(join(ROOT, path), 'utf8');
  const isValid = new Ajv().compile(JSON.parse(text('schema/configuration.schema.json')));
  const examples = text('docs/configuration.md').match(/(?<=```yaml\r?\n)[^`]+/g);
  expect(examples.map((example) => isValid(parse(example)))).toEqual([true, true]);
  expect([{ mode: 'run' }, { suites: [{ max: 1 }] }].some((one) => isValid(one))).toBe(false);
});

test('suites give one report from any folder, which says that the file was edited', async () => {
  const source = 'exports.small = (a, b) => a < b;\n';
  const check = (call) => `if (require('../lib.js').small(${call})) process.exit(1);`;
  const repo = project(
    { 'api/test/check.js': check('1, 1'), 'docs/test/run.js': check('2, 1') },
    {
      '.bugbait.yml': `operators: comparison
suites:
  - { working-directory: api, cmd: node test/check.js }
  - { working-directory: docs, cmd: node test/run.js, include: lib.js }`,
      'api/lib.js': source,
      'docs/lib.js': source,
      'stray.js': source,
    },
  );
  const { report } = await repo.check([], { cwd: repo.path('api') });
  const boundaries = report.mutants.filter(({ mutated }) => mutated === '<=');
  expect(boundaries).toMatchObject([
    { file: 'api/lib.js', status: 'caught' },
    { file: 'docs/lib.js', status: 'missed' },
  ]);
  expect(report.notAssessed).toMatchObject([{ file: 'stray.js' }]);
  expect(report.notes).toContainEqual(expect.stringContaining('edits .bugbait.yml'));
});
