import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedFiles } from '../../scripts/generate.js';
import { readOptions } from '../../src/options/parse.ts';
import * as table from '../../src/options/table.ts';
import { project, ROOT, startCli } from '../support/project.js';

const read = (values) => readOptions('action', (name) => values[name]);

test.each([
  ['max', '-1'],
  ['max', '2.5'],
  ['max', 'ten'],
  ['min-score', '80'],
  ['min-score', '0,8'],
  ['timeout', '0'],
  ['timeout', '5 minutes'],
  ['allow-partial', 'maybe'],
  ['seed', '1e3'],
])('%s: %s is refused by name', (name, value) => {
  expect(() => read({ [name]: value })).toThrow(new RegExp(`input ${name}: expected`));
});

test('values are read as people write them, and an empty input means the default', () => {
  const values = {
    max: ' 0 ',
    timeout: '1m30s',
    'fail-on-missed': 'False',
    include: 'a/*.{js,ts}, b\r\nc\n',
    seed: '',
  };
  expect(read(values)).toMatchObject({
    max: 0,
    timeout: 90,
    failOnMissed: false,
    include: ['a/*.{js,ts}', 'b', 'c'],
    seed: 0,
  });
});

test('action.yml and the options page are generated from the table', async () => {
  for (const [path, text] of Object.entries(await generatedFiles(table))) {
    expect(readFileSync(join(ROOT, path), 'utf8'), 'run `npm run bundle`').toBe(text);
  }
});

test('--help names every flag, and --version is the package’s', async () => {
  const help = await startCli(['--help']).done;
  expect(help.code).toBe(0);
  for (const { name } of table.optionsOf('cli')) expect(help.stdout).toContain(`--${name}`);
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect((await startCli(['--version']).done).stdout).toBe(`${version}\n`);
});

test.each([
  [['--max', 'many'], '--max'],
  [['--mx', '3'], '--mx'],
  [['--base', 'nowhere'], 'nowhere'],
  [['--working-directory', 'nowhere'], 'working-directory'],
])('%j is exit 2, with an error report under --json', async (args, named) => {
  const { code, report, stderr } = await project({ 'a.md': '' }).check(args);
  expect(code).toBe(2);
  expect(report).toMatchObject({ result: 'error', message: expect.stringContaining(named) });
  expect(stderr).toContain(named);
});

test('a bad value is annotated under --github', async () => {
  const { stdout } = await project({ 'a.md': '' }).run(['--github', '--max', 'many']);
  expect(stdout).toMatch(/^::error.*--max/m);
});
