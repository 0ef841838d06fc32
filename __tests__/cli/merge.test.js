import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { reportJsonSchema } from '../../src/model/report-schema.ts';
import { javascript } from '../support/discount.js';
import { project, ROOT, scratch, startCli } from '../support/project.js';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const published = readJson(ROOT, 'schema/report.schema.json');

test('the published JSON Schema is current', () => {
  expect(published, 'run `npm run bundle`').toEqual(reportJsonSchema());
});

test('shards split what max chose, and merge to the result of one run', async () => {
  const repo = project(javascript.base, {
    ...javascript.weak,
    'unused.js': 'export const over = (a) => a > 1;\n',
  });
  const folder = scratch();
  const merge = (...args) => startCli(['merge', ...args], { cwd: folder }).done;
  const whole = await repo.check(['--max', '5']);
  const shards = [];
  for (const index of ['1', '2']) {
    const flags = ['--shard', `${index}/2`, '--report-dir', join(folder, index), '--github'];
    const { code, stdout } = await repo.run(['--max', '5', ...flags]);
    expect(code).toBe(0);
    expect(stdout).toContain('The merge gives the verdict.');
    expect(stdout).not.toMatch(/^::/m);
    shards.push(readJson(folder, index, 'report.json'));
  }
  expect(shards.map(({ caught, missed }) => caught + missed)).toEqual([3, 2]);

  const first = await merge('.', '--json', '--report-dir', '.');
  const merged = JSON.parse(first.stdout);
  const commit = repo.git('rev-parse', 'HEAD').trim();
  expect(merged).toEqual({ ...whole.report, commit, merged: true });
  expect(first.code).toBe(whole.code);
  expect(await merge('.', '--json', '--report-dir', '.')).toEqual(first);

  const lenient = ['--allow-partial', '--no-fail-on-missed'];
  expect((await merge('1', '2/report.json', ...lenient)).code).toBe(0);
  const lacking = await merge('1', '--json', ...lenient);
  expect(lacking.code).toBe(3);
  const refused = await merge('1', '2', '--json', '--report-dir', '1');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('would replace') });

  const validate = new Ajv().compile(published);
  const others = [lacking, refused].map(({ stdout }) => JSON.parse(stdout));
  for (const report of [whole.report, ...shards, merged, ...others]) {
    expect(validate(report) || validate.errors).toBe(true);
  }
  expect(validate({ ...merged, mutants: [{ ...merged.mutants[0], file: '../x' }] })).toBe(false);
});

test.each([
  [['--shard', '3/2'], 'Bad value for --shard'],
  [['--shard', '1/2'], 'add --report-dir'],
  [['merge', 'absent.json'], 'absent.json as a bugbait report: there is no such file'],
])('%j is refused', async (args, cause) => {
  const result = await startCli(args, { cwd: scratch() }).done;
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});
