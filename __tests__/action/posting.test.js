import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { pullRequest } from '../support/pull-request.js';

const LOADS = { cmd: 'node a.js' };
const OUTPUTS = ['result', 'caught', 'missed', 'unreached', 'score', 'report'];

const oneSurvivor = () => pullRequest({}, { 'a.js': 'exports.limit = 5;\n' });

test('a change to the docs passes, says why, sets the outputs and adds no comment', async () => {
  const pull = await pullRequest({}, { 'README.md': 'Hello\n' });
  const job = await pull.run({ 'min-score': 0.8 });
  expect(job.code).toBe(0);
  expect(job.outputs).toMatchObject({ result: 'passed', caught: '0', missed: '0', score: '' });
  expect(job.summary).toMatch(/^✅ \*\*Nothing to mutate/);
  expect(pull.github).toMatchObject({ checkRuns: [{ conclusion: 'success' }], comments: [] });
});

test('an earlier comment turns green once there is nothing to mutate', async () => {
  const pull = await oneSurvivor();
  await pull.run(LOADS);
  pull.commit({ 'a.js': null });
  await pull.run(LOADS);
  expect(pull.github.comments).toMatchObject([{ body: expect.stringContaining('✅') }]);
});

test("updates its own comment past the first page, and not a stranger's copy", async () => {
  const pull = await oneSurvivor();
  const { github } = pull;
  github.login = 'some-app[bot]';
  await pull.run(LOADS);
  const { body } = github.comments.pop();
  const copy = github.addComment('someone', body);
  for (let n = 0; n < 298; n += 1) github.addComment(github.login, 'Another tool.');
  const own = github.addComment(github.login, body);

  pull.commit({ 'a.js': 'exports.limit = 8;\n' });
  await pull.run({ ...LOADS, 'working-directory': './' });
  expect(github.comments).toHaveLength(300);
  expect(copy.body).toBe(body);
  expect(own.body).toContain('limit = 9');

  await pull.run({ ...LOADS, 'check-name': 'other leg' });
  expect(github.comments).toHaveLength(301);
  expect(github.checkRuns.at(-1).name).toBe('other leg');
});

test('advisory gaps are neutral, and the comment can be turned off', async () => {
  const pull = await oneSurvivor();
  const job = await pull.run({ ...LOADS, 'fail-on-missed': false, comment: false });
  expect(job).toMatchObject({ code: 0, outputs: { result: 'missed' }, commands: [] });
  expect(pull.github).toMatchObject({ checkRuns: [{ conclusion: 'neutral' }], comments: [] });
});

test('a read-only token gives the same verdict, through the log and the summary', async () => {
  const pull = await oneSurvivor();
  pull.github.permissions = { contents: 'read', 'pull-requests': 'read' };
  const job = await pull.run(LOADS);
  expect(job.code).toBe(1);
  expect(job.summary).toContain('+ exports.limit = 6;');
  expect(job.commands).toMatchObject([
    { name: 'notice', message: expect.stringMatching(/checks: write[^]*pull-requests: write/) },
    { name: 'warning', file: 'a.js', line: '1', message: expect.stringContaining('`5` -> `6`') },
    { name: 'error' },
  ]);
});

test.each([
  [{ max: 'many' }, /max.*"many"/],
  [{ comment: 'perhaps' }, /comment.*"perhaps"/],
  [{ 'report-dir': 'a.js' }, /report-dir/],
])('the bad input %o is an error with every output and a failed check', async (inputs, message) => {
  const pull = await oneSurvivor();
  const job = await pull.run({ ...LOADS, 'check-name': 'mine', ...inputs });
  expect(job).toMatchObject({ code: 2, report: { result: 'error' } });
  expect(Object.keys(job.outputs)).toEqual(OUTPUTS);
  expect(job.commands).toMatchObject([{ name: 'error', message: expect.stringMatching(message) }]);
  expect(pull.github.checkRuns).toMatchObject([{ name: 'mine', conclusion: 'failure' }]);
});

test("a failing suite's output is shown, cannot command the runner, and has no token", async () => {
  const script = `console.log('::warning::one\\nx ##[error]two', Object.values(process.env).includes('stand-in-token'));\nprocess.exit(1);\n`;
  const pull = await pullRequest({ 'run.js': script }, { 'a.js': 'exports.limit = 5;\n' });
  const job = await pull.run({ cmd: 'node run.js' });
  expect(job.code).toBe(2);
  expect(job.log).toContain('[error]two false');
  expect(job.commands).toMatchObject([{ name: 'error', title: 'bugbait' }]);
  expect(pull.github.comments[0].body).toMatch(/```text\n[^]*::warning::one/);
});

test('a cancelled run restores the file and does not leave a green check', async () => {
  const script = `if (require('./a.js').limit === 6) {
    require('fs').writeFileSync('waiting', '');
    setTimeout(() => {}, 60000);
  }`;
  const pull = await pullRequest({ 'run.js': script }, { 'a.js': 'exports.limit = 5;\n' });
  const onStart = async (child, workspace) => {
    await vi.waitUntil(() => existsSync(join(workspace, 'waiting')), 60_000);
    child.kill('SIGINT');
  };
  const job = await pull.run({ cmd: 'node run.js', timeout: 100 }, { onStart });
  expect(job).toMatchObject({ code: 3, outputs: { result: 'incomplete' } });
  expect(readFileSync(join(job.workspace, 'a.js'), 'utf8')).toBe('exports.limit = 5;\n');
  expect(pull.github.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
});
