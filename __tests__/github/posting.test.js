import { expect, test } from 'vitest';
import { postCheckRun } from '../../src/github/check-run.ts';
import { postComment } from '../../src/github/comment.ts';
import { findPullRequest } from '../../src/github/workflow-run.ts';
import { UserError } from '../../src/model/errors.ts';
import { errorReport } from '../../src/model/report.ts';
import { AT_ONCE, connected } from '../support/github/connected.js';
import { eventOf } from '../support/github/context.js';
import { Hangup, Refusal } from '../support/github/routes.js';
import { reportOfSurvivors } from '../support/github/survivors.js';

const survivors = (count, row = {}) => reportOfSurvivors(Array(count).fill(row));

async function poster() {
  const pull = await connected();
  const event = eventOf(pull.event());
  return {
    ...pull,
    check: (report, onCreated) =>
      postCheckRun(pull.client, event, 'bugbait report', report, onCreated),
    comment: (report, key = 'key') => postComment(pull.client, event, key, report),
  };
}

test("a check run lands completed on the head, with the gate's conclusion", async () => {
  const { github, check, head } = await poster();
  await check(survivors(1));
  await check({ ...survivors(1), exitCode: 0 });
  await check(survivors(0));
  expect(github.checkRuns).toMatchObject([
    {
      name: 'bugbait report',
      head_sha: head(),
      status: 'completed',
      conclusion: 'failure',
      annotations: [{ path: 'a.js', start_line: 1, end_line: 1, annotation_level: 'warning' }],
    },
    { conclusion: 'neutral' },
    { conclusion: 'success', annotations: [] },
  ]);
  expect(github.checkRuns[0].output.summary).toContain(`/blob/${head()}/a.js`);
  expect(github.requests.map(({ id }) => id)).toEqual(Array(3).fill('checks/create'));

  await check(errorReport(new UserError('The tests  fail:\n  see the log.')));
  expect(github.checkRuns[3].output.title).toContain('The tests fail: see the log.');
});

test('a check run holds 1,000 annotations, and says when there were more', async () => {
  const { github, check } = await poster();
  await check(survivors(1000));
  await check(survivors(1001));
  const [all, cut] = github.checkRuns;
  expect([all.annotations.length, cut.annotations.length]).toEqual([1000, 1000]);
  expect(all.output.summary).not.toContain('Only the first');
  expect(cut.output.summary).toMatch(/a\.js[^]*Only the first 1000 of 1001 annotations/);
  expect(github.requests).toHaveLength(40);
});

test('the caller hears that the check run exists, even if more annotations are refused', async () => {
  const { github, check } = await poster();
  github.onRequest = ({ id }) => {
    if (id === 'checks/update') throw new Refusal(403, 'Resource not accessible');
  };
  const shown = [];
  const onCreated = () => shown.push(github.checkRuns[0].annotations.length);
  await expect(check(survivors(51), onCreated)).rejects.toMatchObject({ status: 403 });
  expect(shown).toEqual([50]);
});

test.each(['onRequest', 'onReply'])('a failure %s loses and repeats nothing', async (hook) => {
  const { github, check, comment, failOnce } = await poster();
  await check(survivors(0));
  for (const id of ['checks/create', 'checks/update']) {
    github.requests.length = 0;
    failOnce(hook, id);
    await check(survivors(101));
  }
  const lines = Array.from({ length: 101 }, (_, at) => at + 1);
  const annotated = github.checkRuns.map((run) => run.annotations.map((each) => each.start_line));
  expect(annotated).toEqual([[], lines, lines]);

  failOnce(hook, 'issues/create-comment');
  await comment(survivors(1));
  expect(github.comments).toHaveLength(1);
});

test('each key has one comment, which a clean run updates but does not create', async () => {
  const { github, comment, asked } = await poster();
  await comment(survivors(0));
  expect(github.comments).toEqual([]);
  await comment(survivors(1));
  expect(asked('graphql')).toEqual([]);
  await comment(survivors(1, { status: 'caught' }), 'another --> key');
  await comment(errorReport(new Error('No tests.')), 'third');
  const before = github.comments.map(({ body }) => body);
  expect(before).toHaveLength(3);
  // Comments of earlier versions are found by this very marker.
  expect(before[0]).toMatch(/^<!-- bugbait 2c70e12b7a06 -->\n[^]*a\.js/);

  await comment(survivors(0));
  const unchanged = github.comments.map(({ body }, at) => body === before[at]);
  expect(unchanged).toEqual([false, true, true]);
});

test('finds its comment among strangers, by whatever name GitHub gives the token', async () => {
  const { github, comment, asked } = await poster();
  await comment(survivors(1));
  const { body } = github.comments.pop();
  for (let count = 0; count < 99; count += 1) github.addComment('stranger', body);
  github.addComment('ghost', body).user = null;
  const blank = github.addComment('stranger', undefined);
  const own = ['person', 'app[bot]', 'github-actions[bot]'].map((login) =>
    github.addComment(login, body),
  );
  github.requests.length = 0;
  for (github.login of ['person', 'app']) await comment(survivors(2));
  github.onRequest = ({ id }) => {
    if (id === 'graphql') throw new Refusal(403, 'Resource not accessible by integration');
  };
  await comment(survivors(2));
  expect(github.comments.filter((each) => each.body !== body)).toEqual([blank, ...own]);
  expect(asked('issues/list-comments')).toHaveLength(6);
});

test('adds no second comment when GitHub fails to say whose the first is', async () => {
  const { github, comment } = await poster();
  github.login = 'person';
  await comment(survivors(1));
  for (const refusal of [
    new Refusal(502, 'Bad Gateway', AT_ONCE),
    new Refusal(400, 'Rate limit'),
  ]) {
    github.onRequest = ({ id }) => {
      if (id === 'graphql') throw refusal;
    };
    await expect(comment(survivors(2))).rejects.toThrow(refusal.message);
  }
  expect(github.comments).toHaveLength(1);
});

test('a push has no comment, and neither has a run that a newer push overtook', async () => {
  const { github, client, comment, commit, event } = await poster();
  await postComment(client, eventOf({ name: 'push' }), 'key', survivors(1));
  commit({ 'a.js': '3\n' });
  event();
  await comment(survivors(1));
  expect(github.comments).toEqual([]);
});

test('a reply that breaks off is a failure, not an empty page', async () => {
  const { github, client } = await poster();
  github.onReply = () => {
    throw new Hangup({ midway: true });
  };
  const request = { ...client.repository, issue_number: 1, request: { once: true } };
  await expect(client.api.issues.listComments(request)).rejects.toMatchObject({ status: 500 });
  expect(github.requests).toHaveLength(1);
});

test('any request is repeated after an outage, and a reply without a body keeps its status', async () => {
  const { github, client, failOnce } = await poster();
  const list = () => client.api.issues.listComments({ ...client.repository, issue_number: 1 });
  failOnce('onRequest', 'issues/list-comments');
  expect((await list()).data).toEqual([]);
  github.onRequest = () => {
    throw new Refusal(304, 'Not Modified', AT_ONCE);
  };
  await expect(list()).rejects.toMatchObject({ status: 304 });
});

test("a workflow run's pull request is the one with its very commit, from its own fork", async () => {
  const { github, client } = await connected();
  const from = (number, sha, repo) => ({
    number,
    head: { label: 'fork:fix', sha, repo },
    base: { ref: 'main', sha: 'base' },
  });
  github.otherPulls = [
    from(2, 'newer', { id: 5 }),
    from(3, 'head', { id: 6 }),
    from(4, 'head', null),
    from(5, 'head', { id: 5 }),
  ];
  function find(differences) {
    const head_repository = { id: 5, owner: { login: 'fork' } };
    const run = { event: 'pull_request', head_sha: 'head', head_branch: 'fix', head_repository };
    eventOf({ name: 'workflow_run', payload: { workflow_run: { ...run, ...differences } } });
    return findPullRequest(client);
  }
  expect(await find()).toEqual({ number: 5, baseRef: 'main', baseSha: 'base' });
  const others = [
    { head_sha: 'old' },
    { event: 'push' },
    { head_repository: null },
    { head_branch: null },
  ];
  for (const differences of others) expect(await find(differences)).toBeUndefined();
  eventOf({ name: 'push' });
  expect(await findPullRequest(client)).toBeUndefined();
  expect(github.requests).toHaveLength(2);
});
