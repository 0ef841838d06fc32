import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';

delete process.env.PYTEST_DISABLE_PLUGIN_AUTOLOAD;

const FILES = {
  'src/shop.js': `exports.total = (price, isMember) => {
  if (isMember && price >= 100) return price - 10;
  return price;
};
exports.unused = (a, b) => {
  return a || b;
};
exports.twice = (a) => {
  return a + a;
};
exports.empty = () => {};
`,
  'test/check.js': `const { equal } = require('node:assert');
const { total, twice } = require('../src/shop.js');
equal(total(500, true), 490);
equal(total(20, false), 20);
equal(twice(3), 6);
`,
};
const CMD = ['--cmd', 'node test/check.js'];
const GIVEN = ['risk', '--coverage', 'cover', '--mutation-report', 'mutants', '--cmd', 'exit 1'];

const gremlins = (file, ...mutations) =>
  JSON.stringify({
    go_module: 'example.com/m',
    files: [
      {
        file_name: file,
        mutations: mutations.map(([line, status]) => ({
          type: 'ARITHMETIC_BASE',
          status,
          line,
          column: 3,
        })),
      },
    ],
  });
const scores = ({ functions }) =>
  functions.map((one) => [one.function, one.coverage, one.crap, one.effectiveCrap, one.untrusted]);

test('ranks by a run, and by the report of a check with a probe run alone', async () => {
  const repo = project({}, FILES);
  const expected = [
    ['total', 1, 3, 12, true],
    ['unused', 0, 6, 6, false],
    ['empty', null, null, 2, false],
    ['twice', 1, 1, 1, false],
  ];
  const run = await repo.check(['risk', ...CMD, '--detailed']);
  expect(scores(run.report)).toEqual(expected);
  // Each operand forced true, and both mutants of the boundary.
  expect(run.report.functions[0].survivors.map(({ line }) => line)).toEqual([2, 2, 2, 2]);
  expect(run.code).toBe(0);

  const checked = await repo.check([...CMD, '--all']);
  expect(checked.report.mutants.find(({ line }) => line === 2).complexity).toBe(3);
  repo.write({ mutants: checked.stdout });
  const runs = join(scratch(), 'runs');
  const counting = ['--cmd', `echo >> '${runs}' && node test/check.js`];
  const probed = await repo.check(['risk', ...counting, '--mutation-report', 'mutants']);
  expect(scores(probed.report)).toEqual(expected);
  // The probe run, one with traps that proves what is unreached, and one that rebuilds.
  expect(fs.readFileSync(runs, 'utf8').length).toBe(3);

  repo.write({
    'src/shop.js': FILES['src/shop.js'].replace('>= 100', '> 99'),
    cover: 'SF:src/shop.js\nDA:2,1\nend_of_record',
  });
  const stale = await repo.check(GIVEN);
  expect(stale.report.totals.untrusted).toBe(0);
  expect(stale.report.notes.join()).toContain('whose lines have changed');

  // The line has moved too, so the lost survivors no longer lie in their function.
  repo.write({
    'src/shop.js': `${'\n'.repeat(20)}${FILES['src/shop.js']}`,
    cover: 'SF:src/shop.js\nDA:22,1\nend_of_record',
  });
  const gated = await repo.check([...GIVEN, '--fail-above', '--threshold', '10']);
  expect(gated.report.totals).toMatchObject({ above: 0, undecided: 1 });
  expect(gated.code).toBe(3);
});

test('joins LCOV records from another machine, gates, and keeps untrusted functions', async () => {
  const records = [
    'SF:C:\\ci\\src\\shop.js',
    'DA:1,1',
    'DA:2,1',
    'DA:3,0',
    'DA:5,1',
    'DA:6,0',
    'DA:9,0',
    'end_of_record',
    'SF:C:\\ci\\src\\shop.js',
    'DA:2,0',
    'DA:9,4,sum',
    'end_of_record',
    'SF:C:\\other\\src\\gone.js',
    'DA:1,1',
    'end_of_record',
  ];
  const repo = project({
    ...FILES,
    cover: `\ufeff${records.join('\r\n')}`,
    mutants: gremlins('src/shop.js', [9, 'LIVED'], [2, 'TIMED OUT']),
  });
  const { report } = await repo.check([...GIVEN, '--top', '2', '--min', '3']);
  expect(scores(report)).toEqual([
    ['unused', 0, 6, 6, false],
    ['total', 0.5, 4.13, 4.13, false],
    ['twice', 1, 1, 2, true],
  ]);
  expect(report.unmatched).toEqual(['C:\\other\\src\\gone.js']);

  const gate = (threshold) =>
    repo.run([...GIVEN, '--fail-above', '--min', '99', '--threshold', threshold]);
  expect((await gate('6')).code).toBe(0);
  const failed = await gate('5.9');
  expect(failed.code).toBe(1);
  expect(failed.stdout).toMatch(
    /2\.00 +1\.00 +1 +100% +1\/1 {2}twice {2}src\/shop.js:8 {2}\(untrusted\)\n\n1 of 4/,
  );
});

test('weighs a Go profile by statements, and leaves a function that it lacks undecided', async () => {
  const code = (name) =>
    `package m\n\nfunc ${name}(a int) int {\n\tif a > 0 {\n\t\treturn 1\n\t}\n\treturn 0\n}\n`;
  const block = (rest) => `example.com/m/a.go:${rest}\n`;
  const repo = project({
    'lib/go.mod': 'module example.com/m\n',
    'lib/a.go': code('A'),
    'lib/sub/a.go': code('B'),
    cover: `mode: set\n${block('3.19,4.11 3 0')}${block('4.11,6.3 1 0')}mode: set\n${block('3.19,4.11 3 1')}`,
    mutants: gremlins('a.go', [4, 'KILLED']),
  });
  const args = [...GIVEN, '--fail-above', '--threshold', '5'];
  const { code: exit, report } = await repo.check(args);
  expect(scores(report)).toEqual([
    ['B', null, null, 6, false],
    ['A', 0.75, 2.06, 2.06, false],
  ]);
  expect(report.functions[1].mutationScore).toBe(1);
  expect(exit).toBe(3);
  expect((await repo.run([...args, '--allow-partial'])).code).toBe(0);
});

test('bad input is refused by place, as JSON where that was asked for', async () => {
  const good = {
    cover: 'SF:src/shop.js\nDA:2,1\nend_of_record\n',
    mutants: gremlins('src/shop.js'),
  };
  const repo = project(FILES);
  const refusal = async (...args) => {
    const { code, stdout } = await repo.run([...GIVEN, '--format', 'json', ...args]);
    expect(code).toBe(2);
    return JSON.parse(stdout).message;
  };
  for (const [files, message] of [
    [{ cover: 'SF:src/shop.js\nDA:two,1\n' }, 'at line 2: expected DA'],
    [{ cover: 'SF:src/shop.js\nDA:2,1\n' }, 'cut short'],
    [{ cover: 'mode: set\n\na.go:1.1 1\n' }, 'at line 3'],
    [{ cover: good.cover.replace('src', 'lib') }, 'No path in cover'],
    [{ mutants: gremlins('a.go', [1, 'ALIVE']) }, 'files[0].mutations[0].status'],
  ]) {
    repo.write({ ...good, ...files });
    expect(await refusal()).toContain(message);
  }
  expect(await refusal('--top', '-1')).toContain('Bad value for --top');
  fs.truncateSync(repo.path('cover'), 65 * 2 ** 20);
  expect(await refusal()).toContain('limit of 64 MB');
});
