import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mutatedLines, pullRequest } from '../support/pull-request.js';

// These tests are about which lines get mutants, so the command need not judge them.
const ANY = { cmd: 'exit 0', max: 1 };

/** A Python file of `length` assignments, of which the `edited` lines differ. */
function numbers(length, ...edited) {
  const line = (number) => `v${number} = ${edited.includes(number) ? 7 : 5}\n`;
  return Array.from({ length }, (_, index) => line(index + 1)).join('');
}

function textFiles(amount) {
  return Object.fromEntries(Array.from({ length: amount }, (_, n) => [`a/${n}.txt`, `${n}\n`]));
}

const onePullRequest = () => pullRequest({ 'a.py': numbers(9) }, { 'a.py': numbers(9, 8) });

test('reads every page of files, and only the edited lines of awkward ones', async () => {
  const moved = numbers(20).replaceAll('v', 'moved');
  const pull = await pullRequest(
    { 'near.py': numbers(9), 'old.py': moved, 'same.py': 'kept = 1\n', 'gone.py': 'x = 1\n' },
    {
      ...textFiles(101),
      'near.py': numbers(9, 3, 5),
      'old.py': null,
      'new.py': moved.replace('moved4 = 5', 'moved4 = 6'),
      'same.py': null,
      'z/same.py': 'kept = 1\n',
      'gone.py': null,
      'plus.js': 'let n;\n++ n;\nn = 4;',
      'prix é, 1%.py': 'p = 3\n',
      'logo.png': Buffer.from([137, 0, 1, 2]),
    },
  );
  symlinkSync('near.py', pull.path('link.py'));
  pull.commit();
  const { report } = await pull.run(ANY);
  expect(mutatedLines(report).sort()).toEqual([
    'near.py:3',
    'near.py:5',
    'new.py:4',
    'plus.js:3',
    'prix é, 1%.py:1',
  ]);
  expect(pull.github.requests.filter(({ id }) => id === 'pulls/list-files')).toHaveLength(2);
});

test("leaves out other people's changes when the base has moved", async () => {
  const pull = await onePullRequest();
  pull.event();
  pull.commitToMain({ 'a.py': `top = 1\n${numbers(9, 2)}`, 'theirs.py': 'x = 1\n' });
  const { report } = await pull.run(ANY);
  expect(report.mutants).toMatchObject([{ file: 'a.py', line: 8, before: 'v8 = 7' }]);
});

test('finds the lines in a checkout that converts to CRLF', async () => {
  const pull = await onePullRequest();
  pull.commitToMain({ 'a.py': `top = 1\n${numbers(9)}` });
  const { report } = await pull.run(ANY, { checkout: { config: { 'core.autocrlf': 'true' } } });
  expect(report.mutants).toMatchObject([{ line: 8, original: '7' }]);
  expect(report.notAssessed).toEqual([]);
});

test('diffs the blobs when GitHub gives no patch', async () => {
  const comments = '# filler\n'.repeat(2500);
  const pull = await pullRequest(
    { 'a.py': numbers(9) },
    { 'a.py': comments + numbers(9, 8), 'b.py': `${comments}b = 1\n` },
  );
  expect(mutatedLines((await pull.run(ANY)).report)).toEqual(['a.py:2508', 'b.py:2501']);
  expect(pull.github.requests.map(({ id }) => id)).toContain('git/get-blob');
});

test('keeps paths relative to the repository in a subfolder, wherever it is started', async () => {
  const pull = await pullRequest({}, { 'api/a.py': 'a = 1\n', 'web/b.py': 'b = 1\n' });
  const inputs = { cmd: 'test -f a.py', 'working-directory': 'api', 'report-dir': 'out' };
  const job = await pull.run(inputs, { cwd: pull.github.folder });
  expect(pull.github.checkRuns[0].annotations).toMatchObject([{ path: 'api/a.py' }]);
  expect(job.outputs.report).toBe(join(job.workspace, 'out/report.json'));
});

test.each([
  ['release', 1],
  ['origin/release', 1],
  ['origin/release', 0],
])('compares with the merge base of the base %s at depth %i', async (base, depth) => {
  const pull = await onePullRequest();
  pull.git('checkout', '-q', '-b', 'release');
  pull.commit({ 'a.py': numbers(9, 1, 8) });
  pull.github.origin.push('release', 'release');
  pull.git('checkout', '-q', 'feature');
  pull.commit({ 'a.py': numbers(9, 6, 8) });
  pull.commitToMain({ 'a.py': `top = 1\n${numbers(9)}` });

  const { report } = await pull.run({ ...ANY, base }, { checkout: { depth } });
  expect(report).toMatchObject({ base, mutants: [{ line: 6, before: 'v6 = 7' }] });
  const asked = pull.github.requests.some(({ id }) => id.startsWith('repos/compare'));
  expect(asked).toBe(depth === 1);
});

test("takes a checkout of the pull request's head", async () => {
  const pull = await onePullRequest();
  const { report } = await pull.run(ANY, { checkout: { ref: 'refs/heads/feature' } });
  expect(mutatedLines(report)).toEqual(['a.py:8']);
});

test.each([1, 0])('checks what a push added, at depth %i, without a comment', async (depth) => {
  const pull = await onePullRequest();
  const event = pull.github.push({ before: 'main', after: 'feature' });
  const { report } = await pull.run(ANY, { event, checkout: { depth } });
  expect(mutatedLines(report)).toEqual(['a.py:8']);
  expect(pull.github).toMatchObject({ checkRuns: [{ head_sha: pull.head() }], comments: [] });
});

test('a run overtaken by a push judges its own commit and leaves the comment alone', async () => {
  const pull = await onePullRequest();
  const event = pull.event();
  const prepare = () => {
    pull.commit({ 'a.py': numbers(9, 2) });
    pull.event();
  };
  expect(mutatedLines((await pull.run(ANY, { event, prepare })).report)).toEqual(['a.py:8']);
  expect(pull.github.comments).toEqual([]);
});

test('lists what an earlier step removed or rewrote as not assessed', async () => {
  const pull = await pullRequest({}, { 'a.py': 'a = 1\nb=1\n', 'c.py': 'c = 1\n' });
  const prepare = (workspace) => {
    writeFileSync(join(workspace, 'a.py'), 'a = 1\nb = 1\n');
    rmSync(join(workspace, 'c.py'));
  };
  const { report } = await pull.run(ANY, { prepare });
  expect(mutatedLines(report)).toEqual(['a.py:1']);
  expect(report.notAssessed).toMatchObject([
    { file: 'a.py', cause: expect.stringContaining('line 2') },
    { file: 'c.py' },
  ]);
});

test('a change that cannot be read is an error that names the remedy', async () => {
  const pull = await onePullRequest();
  const refusal = async (inputs, options) => {
    const { code, report } = await pull.run({ ...ANY, ...inputs }, options);
    expect(code).toBe(2);
    return report.message;
  };
  const event = { ...pull.event(), name: 'pull_request_target' };
  expect(await refusal({}, { event })).toMatch(/Trigger the workflow with `pull_request`/);
  expect(await refusal({ base: 'nowhere' })).toMatch(/`nowhere`.*Set `base`/);
  expect(await refusal({ 'github-token': 'wrong' })).toMatch(/Bad credentials.*github-token/);
  expect(await refusal({}, { checkout: { ref: 'refs/heads/main' } })).toMatch(
    /does not contain the pull request.*actions\/checkout/,
  );
  pull.github.permissions = { contents: 'read' };
  expect(await refusal()).toMatch(/pull-requests: read/);
});
