// What fails because of how a mutant reads is no catch.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { oneMutant } from '../support/shop.js';
import { needing } from '../support/toolchains.js';

const LINT = "! grep -q 'answer = n <= limit' small.js";
const statusOf = ({ report }) => report.mutants?.map(({ status }) => status) ?? report.message;

test.each(['auto', 'plain'])('a checker after unknown tests is left out (%s)', async (engine) => {
  const repo = project(
    ...oneMutant('', {
      'test/lint.sh':
        'trap : INT\n! grep -q "n <= limit" small.js || grep -q "n < limit" small.js\n',
    }),
  );
  const args = ['--cmd', 'node test/check.js && sh test/lint.sh', '--engine', engine];
  expect(statusOf(await repo.check(args))).toEqual(['missed']);
});

needing('make --version')('so it is under make', async () => {
  const repo = project(
    ...oneMutant('', { Makefile: `.PHONY: test\ntest:\n\tnode test/check.js\n\t${LINT}\n` }),
  );
  expect(statusOf(await repo.check(['--cmd', 'make test']))).toEqual(['missed']);
});

test.each(['auto', 'plain'])('a golden file still catches (%s)', async (engine) => {
  const files = { '.gitignore': 'out\n', 'test/golden': 'false' };
  const repo = project(...oneMutant("fs.writeFileSync('out', String(mutated));", files));
  const args = ['--cmd', 'node test/check.js && diff out test/golden', '--engine', engine];
  expect(statusOf(await repo.check(args))).toEqual(['caught']);
});

test('a test that reads the source catches nothing', async () => {
  const script =
    "if (!fs.readFileSync('small.js', 'utf8').includes('= n < limit;')) process.exit(1);";
  const { code, report } = await project(...oneMutant(script)).check([
    '--cmd',
    'node test/check.js',
  ]);
  expect([code, report.caught, report.message]).toEqual([
    2,
    0,
    expect.stringContaining('rejected every mutant'),
  ]);
});

test('a script that hides tests that already fail is refused', async () => {
  const files = { 'test/all.sh': 'trap : INT\nnode --test test/check.js\nexit 0\n' };
  const { code, report } = await project(...oneMutant('process.exit(1);', files)).check([
    '--cmd',
    'sh test/all.sh',
  ]);
  expect([code, report.message]).toEqual([2, expect.stringContaining('although tests fail')]);
});

test('workers share out a command whose tests cannot be chosen', async () => {
  const seen = scratch();
  const check = `const { a, b, c, d } = require('../code.js');
const on = [a, b, c, d].map((one) => one(1, 1));
if (on.includes(true)) require('node:fs').writeFileSync(${JSON.stringify(seen)} + '/' + process.env.BUGBAIT_WORKER, '');
process.exit(+on[3]);`;
  const code = [...'abcd'].map((name) => `exports.${name} = (n, limit) => n < limit;\n`).join('');
  const args = ['--cmd', 'node test/check.js', '--operators', 'comparison', '--jobs', '2'];
  const result = await project({ 'test/check.js': check }, { 'code.js': code }).check(args);
  expect(statusOf(result)).toEqual(['missed', 'missed', 'missed', 'caught']);
  expect(fs.readdirSync(seen)).toEqual(['0', '1']);
});
