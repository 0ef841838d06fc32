import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { project, scratch, startCli } from '../support/project.js';

const lines = (count, name = 'a') =>
  Array.from({ length: count }, (_, index) => `${name}${index + 1} = f(x)\n`).join('');
const edited = (text, ...numbers) =>
  text
    .split('\n')
    .map((line, index) => (numbers.includes(index + 1) ? line.replace('f(x)', 'x < y') : line))
    .join('\n');

async function places(repo, args = [], options = {}) {
  const { report, code } = await repo.check(['--list', ...args], options);
  expect(code, report.message).toBe(0);
  return report.mutants.map(({ file, line }) => `${file}:${line}`);
}

describe('changed lines', () => {
  test('two edits in one hunk count, whatever git is configured to print', async () => {
    const repo = project(
      { 'a.py': lines(9), '.gitattributes': '*.py -diff\n' },
      { 'a.py': edited(lines(9), 3, 5) },
    );
    const settings = {
      'diff.mnemonicPrefix': 'true',
      'diff.noprefix': 'true',
      'color.ui': 'always',
      'diff.external': 'false',
      'diff.interHunkContext': '9',
      'diff.context': '9',
    };
    for (const setting of Object.entries(settings)) repo.git('config', ...setting);
    expect(await places(repo)).toEqual(['a.py:3', 'a.py:5']);
  });

  test('paths stay relative to the repository in a subfolder', async () => {
    const repo = project(
      { 'api/a.py': lines(1), 'web/b.py': lines(1) },
      { 'api/a.py': 'a = x < y\n', 'web/b.py': 'b = x < y\n' },
    );
    repo.git('config', 'diff.relative', 'true');
    expect(await places(repo, ['--working-directory', 'api'])).toEqual(['api/a.py:1']);
    expect(await places(repo, [], { cwd: repo.path('web') })).toEqual(['web/b.py:1']);
  });

  test('odd names are found, tracked or not', async () => {
    const names = ['-dash.py', '[x].py', 'café au lait.py', "it's $HOME.py"];
    const repo = project(Object.fromEntries(names.map((name) => [name, lines(2)])));
    for (const name of [...names, '新 file.py']) repo.write({ [name]: edited(lines(2), 2) });
    expect((await places(repo)).sort()).toEqual(
      [...names, '新 file.py'].map((name) => `${name}:2`).sort(),
    );
  });

  test('binaries, moves, deletions, submodules and legacy encodings do not get in the way', async () => {
    const repo = project({
      'moved.py': 'm = x < y\n',
      'gone.py': 'g = 1\n',
      'gone2.py': 'h = 2\n',
      'a.py': lines(1),
    });
    repo.git('mv', 'moved.py', 'here.py');
    repo.commit({
      'gone.py': null,
      'gone2.py': null,
      'film.ts': Buffer.from([71, 0, 0, 0, 255]),
      'a.py': Buffer.from('# caf\xe9\na = x < y\n', 'latin1'),
    });
    repo.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},lib.js`);
    const { report } = await repo.check(['--list', '--base', 'HEAD~1']);
    expect(report.mutants.map(({ file, line }) => `${file}:${line}`)).toEqual(['a.py:2']);
    expect(report.notAssessed).toEqual([
      { file: 'film.ts', cause: expect.stringContaining('binary') },
    ]);
  });

  test('a line that looks like a diff header, and a missing final newline, are counted rightly', async () => {
    const repo = project(
      { 'a.js': 'let n;\n-- n;\nlet a' },
      { 'a.js': 'let n;\n++ n;\nlet a\nlet b = n < a' },
    );
    expect((await places(repo)).at(-1)).toBe('a.js:4');
    repo.commit();
    repo.write({ 'a.js': 'let n;\n++ n;\nlet a\nlet b = n < a\n' });
    expect(await places(repo)).not.toContain('a.js:5');
  });

  test.each([true, false])(
    'a moved and edited file gives only its edits (staged: %s)',
    async (staged) => {
      const before = edited(lines(20), 1, 2);
      const repo = project({ 'old.py': before }, { 'old.py': null, 'new.py': edited(before, 7) });
      repo.git('config', 'diff.renames', 'false');
      if (staged) repo.git('add', '-A');
      expect(await places(repo)).toEqual(['new.py:7']);
    },
  );

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('saving with %s changes no line', async (_, save) => {
    const before = edited(lines(4), 1);
    const repo = project({ 'a.py': before }, { 'a.py': save(edited(before, 3)) });
    expect(await places(repo)).toEqual(['a.py:3']);
  });

  test.each(['utf8', 'utf16le'])(
    'dropping the byte-order mark of %s changes no line',
    async (encoding) => {
      const before = edited(lines(4), 1);
      const repo = project(
        { 'a.py': Buffer.from(`\ufeff${before}`, encoding) },
        { 'a.py': edited(before, 3) },
      );
      expect(await places(repo)).toEqual(['a.py:3']);
    },
  );

  test('a folder in the place of a moved file adds no line to it', async () => {
    const before = edited(lines(20), 1, 2);
    const repo = project({ 'a.py': before }, { 'a.py': null, 'b.py': edited(before, 7) });
    repo.commit({ 'a.py/notes.txt': 'one\ntwo\n' });
    expect(await places(repo)).toEqual(['b.py:7']);
  });

  test('include and exclude narrow the files', async () => {
    const repo = project(
      { 'x.md': '' },
      { 'src/a.py': 'a = x < y\n', 'src/b.py': 'a = x < y\n', 'c.js': 'a = x < y\n' },
    );
    expect(await places(repo, ['--include', 'src/*.{py,go}, c.js', '--exclude', 'b.py'])).toEqual([
      'c.js:1',
      'src/a.py:1',
    ]);
  });
});

describe('the automatic base', () => {
  test('on a branch, is where it left the default branch, with uncommitted work', async () => {
    const repo = project({ 'a.py': lines(3), 'b.py': edited(lines(1), 1) });
    repo.git('checkout', '-qb', 'topic');
    repo.commit({ 'a.py': edited(lines(3), 1) });
    repo.git('checkout', '-q', 'main');
    repo.commit({ 'b.py': lines(1) });
    repo.git('checkout', '-q', 'topic');
    repo.write({ 'a.py': edited(lines(3), 1, 3) });
    expect(await places(repo)).toEqual(['a.py:1', 'a.py:3']);
    expect(await places(repo, ['--base', 'main'])).toEqual(['a.py:1', 'a.py:3']);
  });

  test('on the default branch, is the uncommitted source, or else the last commit', async () => {
    const repo = project({ 'a.py': lines(3) });
    repo.commit({ 'a.py': edited(lines(3), 1) });
    repo.write({ 'notes.md': 'not source' });
    expect(await places(repo)).toEqual(['a.py:1']);
    repo.write({ 'a.py': edited(lines(3), 1, 2) });
    expect(await places(repo)).toEqual(['a.py:2']);
  });

  test('is develop, where there is no other default branch', async () => {
    const repo = project({ 'a.py': lines(2) });
    repo.git('branch', '-m', 'develop');
    repo.git('checkout', '-qb', 'topic');
    repo.commit({ 'a.py': edited(lines(2), 1) });
    repo.commit({ 'a.py': edited(lines(2), 1, 2) });
    expect(await places(repo)).toEqual(['a.py:1', 'a.py:2']);
  });

  test('in a first commit, is nothing', async () => {
    expect(await places(project({ 'a.py': 'a = x < y\n' }))).toEqual(['a.py:1']);
  });

  test('in a shallow clone, is an error that names the fix', async () => {
    const repo = project({ 'a.py': lines(1) });
    repo.commit({ 'a.py': 'a = x < y\n' });
    const clone = join(scratch(), 'clone');
    repo.git('clone', '-q', '--depth=1', `file://${repo.root}`, clone);
    const { code, stderr } = await repo.run(['--list'], { cwd: clone });
    expect([code, stderr]).toEqual([2, expect.stringContaining('git fetch --unshallow')]);
  });
});

test('a change with nothing to mutate passes and says why, with no test command', async () => {
  const repo = project({ 'README.md': 'a' }, { 'README.md': 'b' });
  const { code, report } = await repo.check(['--min-score', '0.9']);
  expect(code).toBe(0);
  expect(report).toMatchObject({
    result: 'passed',
    score: null,
    message: expect.stringContaining('only tests, docs'),
  });
});

test('a changed source file that is a link is named and never written through', async () => {
  const repo = project({ 'README.md': '' });
  const outside = join(scratch(), 'real.py');
  fs.writeFileSync(outside, 'a = x < y\n');
  fs.symlinkSync(outside, repo.path('a.py'));
  const { report } = await repo.check(['--cmd', 'true']);
  expect(report.mutants).toEqual([]);
  expect(report.notAssessed).toEqual([
    { file: 'a.py', cause: expect.stringContaining('symbolic link') },
  ]);
});

test('outside a repository is a set-up error', async () => {
  const { code, stderr } = await startCli([], { cwd: scratch() }).done;
  expect([code, stderr]).toEqual([2, expect.stringContaining('not in a git repository')]);
});

test('a file whose lines end in CR alone is named, not taken for empty', async () => {
  const { report } = await project({ 'a.md': '' }, { 'a.py': '# note\ra = x < y\r' }).check([
    '--list',
  ]);
  expect(report.notAssessed).toEqual([
    { file: 'a.py', cause: expect.stringContaining('CR alone') },
  ]);
});

test('an include that matches nothing is named as the reason for having nothing to mutate', async () => {
  const { report } = await project({ 'a.md': '' }, { 'src/a.py': 'a = x < y\n' }).check([
    '--include',
    'scr/**',
  ]);
  expect(report.message).toContain('left out 1 changed source file');
});

test('of two files made from a deleted one, only one is a move', async () => {
  const text = 'a = x < y\n';
  expect(
    await places(project({ 'a.py': text }, { 'a.py': null, 'b.py': text, 'c.py': text })),
  ).toEqual(['c.py:1']);
});
