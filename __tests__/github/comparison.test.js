import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UserError } from '../../src/model/errors.ts';
import { gitIn } from '../support/environment.js';
import { connected, tenLines } from '../support/github/connected.js';
import { Refusal, SlowDiff } from '../support/github/routes.js';

const BASE = { 'a.js': tenLines('a'), 'old.js': tenLines('m'), 'gone.js': 'gone\n' };
const CHANGE = {
  'a.js': tenLines('a', { 2: 'edited' }),
  'old.js': null,
  'moved.js': tenLines('m', { 5: 'edited' }),
  'gone.js': null,
  'new.js': 'one\ntwo\n',
  'notes.md': 'text\n',
};
const LINES = { 'a.js': [2], 'moved.js': [5], 'new.js': [1, 2] };
const PATHS = ['a.js', 'moved.js', 'new.js', 'notes.md'];
const COMPARE = 'repos/compare-commits-with-basehead';

test("a pull request's lines come from its list of files, even after a failure", async () => {
  const { github, checkout, failOnce } = await connected(BASE, CHANGE);
  failOnce('onRequest', 'pulls/get');
  const change = await checkout().read();
  expect(change).toMatchObject({ base: 'main', paths: PATHS, notAssessed: [] });
  expect(change.lines).toEqual(LINES);
  expect(github.requests.map(({ id }) => id)).toEqual([
    'pulls/list-files',
    'pulls/get',
    'pulls/get',
  ]);
});

test.each([
  [1, ['main', 'origin/main', 'refs/heads/main', 'HEAD^'], 1],
  [0, ['main', 'refs/heads/main'], 0],
])('a clone of depth %i compares with the bases %j', async (depth, bases, requests) => {
  const { checkout, asked, commitToMain } = await connected(BASE, CHANGE);
  commitToMain({ 'theirs.js': 'theirs\n' });
  const { read } = checkout(undefined, { depth });
  for (const base of bases) {
    const change = await read(base);
    expect(change).toMatchObject({ base, paths: PATHS, notAssessed: [] });
    expect(change.lines).toEqual(LINES);
    expect(asked(COMPARE)).toHaveLength(requests);
    expect(asked('git/get-tree')).toEqual([]);
  }
});

test('GitHub is asked for a base by a name that it knows', async () => {
  const { github, checkout, asked, head } = await connected(BASE, CHANGE);
  const { root, read } = checkout();
  const merge = gitIn(root)('rev-parse', 'HEAD').trim();
  for (const branch of ['team/origin/stable', 'team/refs/heads/stable', 'HEADroom', 'aHEAD'])
    github.origin.push(branch, 'main');
  for (const [base, name = base] of [
    ['refs/remotes/origin/main', 'main'],
    ['origin/team/origin/stable', 'team/origin/stable'],
    ['team/origin/stable'],
    ['team/refs/heads/stable'],
    ['HEAD^', `${merge}^`],
    ['HEAD~1', `${merge}~1`],
    ['HEADroom'],
    ['aHEAD~0'],
  ]) {
    expect((await read(base)).lines).toEqual(LINES);
    expect(asked(COMPARE)[0].params.basehead).toBe(`${name}...${head()}`);
  }
});

test('a shallow clone is trusted only when the base itself is in the history', async () => {
  const { checkout, asked, commitToMain, git } = await connected(BASE, CHANGE);
  const start = git('rev-parse', 'main').trim();
  commitToMain({ 'theirs.js': 'theirs\n' });
  const { root, read } = checkout(undefined, { depth: 3 });
  expect(gitIn(root)('rev-parse', '--is-shallow-repository')).toBe('true\n');
  expect((await read(start)).lines).toEqual(LINES);
  expect(asked(COMPARE)).toHaveLength(0);
  expect((await read('HEAD^')).lines).toEqual(LINES);
  expect(asked(COMPARE)).toHaveLength(1);
});

test('a run that a push overtook reads its own commit, from the base that it was merged on', async () => {
  const pull = await connected(BASE, { 'first.js': 'first\n' });
  pull.event();
  // The event's base now lags behind a commit that main and the branch share.
  pull.git('branch', '-f', 'main');
  pull.commit(CHANGE);
  const { read } = pull.checkout();
  pull.commit({ 'a.js': tenLines('a', { 9: 'later' }) });
  pull.event();
  expect((await read()).lines).toEqual(LINES);
});

test.each([1, 0])('a push is read from a clone of depth %i', async (depth) => {
  const { github, checkout, git } = await connected(BASE, CHANGE);
  const event = github.push({ before: 'main', after: 'feature' });
  const { root, read } = checkout(event, { depth });
  const change = await read();
  expect(change.base).toBe(git('rev-parse', 'main').trim());
  expect(change.lines).toMatchObject({ 'a.js': [2], 'moved.js': [5] });
  expect(github.requests).toHaveLength(depth);
  fs.appendFileSync(join(root, 'a.js'), 'uncommitted\n');
  expect((await read('HEAD')).lines).toEqual({ 'a.js': [11] });
});

test('an event that names no change is read as a local run reads it', async () => {
  const { github, checkout } = await connected(BASE, CHANGE);
  const event = { ...github.createBranch('topic', 'feature'), name: 'workflow_dispatch' };
  expect((await checkout(event, { depth: 0 }).read()).lines).toMatchObject({ 'a.js': [2] });
  expect(github.requests).toEqual([]);
});

test("the workspace must hold the pull request's commit, however far back", async () => {
  const { checkout, event, head } = await connected(BASE, CHANGE);
  const opened = event();
  await expect(checkout(opened, { ref: 'refs/heads/main' }).read()).rejects.toThrow(
    `does not contain the pull request's commit ${head().slice(0, 7)}. Run actions/checkout`,
  );
  const { root, read } = checkout(opened, { ref: 'refs/heads/feature' });
  const commit = 'commit refs/heads/later\ncommitter T <t@example.invalid> now\ndata 0\n';
  const input = `reset refs/heads/later\nfrom ${head()}\n${commit.repeat(101)}`;
  execFileSync('git', ['fast-import', '--quiet', '--date-format=now'], { cwd: root, input });
  gitIn(root)('checkout', '-q', 'later');
  expect((await read()).lines).toEqual(LINES);
});

test('a change that cannot be read is refused with the remedy', async () => {
  const { github, checkout, event } = await connected();
  const opened = event();
  const { read } = checkout(opened);
  const unknown = await read('nowhere').catch((error) => error);
  expect(unknown).toBeInstanceOf(UserError);
  expect(unknown.message).toMatch(/^Neither the clone nor GitHub can compare `nowhere`/);
  opened.name = 'pull_request_target';
  await expect(read()).rejects.toThrow('would get your secrets');
  opened.name = 'pull_request';
  github.onRequest = () => {
    throw new Refusal(403, 'Resource not accessible');
  };
  await expect(read('main')).rejects.toThrow(/^Could not read the change.*`contents: read`/);
});

const isList = ({ id }) => id === 'pulls/list-files';
const hasDiff = (request) => isList(request) || (request.id === COMPARE && !request.query.page);
const mayDiff = (request) => isList(request) || request.id === COMPARE;

function refuseDiffs(github, refuses, status) {
  github.onRequest = (request) => {
    if (refuses(request)) throw new SlowDiff(status);
  };
}

test.each([
  ['the list of files', isList, 422],
  ['the list of files', isList, 500],
  ['every diff', hasDiff, 422],
  ['every comparison', mayDiff, 422],
])('a pull request is read when GitHub refuses %s (%#)', async (_, refuses, status) => {
  const { github, checkout, event, commitToMain } = await connected(BASE, CHANGE);
  event();
  commitToMain({ 'a.js': `above\n${tenLines('a', { 8: 'theirs' })}`, 'theirs.js': 'theirs\n' });
  const { read } = checkout();
  refuseDiffs(github, refuses, status);
  const change = await read();
  expect(change).toMatchObject({ paths: PATHS, notAssessed: [] });
  expect(change.lines).toEqual({ ...LINES, 'a.js': [3] });
  expect(change.files.find(({ path }) => path === 'a.js').toHeadLine(3)).toBe(2);
});

test('a push is read without a diff, and with no comparison at all the remedy is named', async () => {
  const { github, checkout } = await connected(BASE, CHANGE);
  const { read } = checkout(github.push({ before: 'main', after: 'feature' }));
  refuseDiffs(github, hasDiff);
  expect((await read()).lines).toEqual(LINES);
  refuseDiffs(github, mayDiff);
  await expect(read()).rejects.toThrow(/too long to generate\. Give .*`fetch-depth: 0`/);
});
