import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { javascript } from '../support/discount.js';
import { scratch } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';
import { reportOf } from '../support/reports.js';

/** With no checkout, and no program to start. */
function publish(pr, event, folder) {
  const options = { event, checkout: false, env: { PATH: '' } };
  return pr.run({ mode: 'publish', 'report-dir': folder }, options);
}

function downloaded(report) {
  const folder = scratch();
  writeFileSync(join(folder, 'report.json'), JSON.stringify(report));
  return folder;
}

/** A fork's pull request, and the event that follows its run. */
async function fork() {
  const pr = await pullRequest(javascript.base, javascript.weak);
  pr.event();
  const { pull } = pr.github;
  Object.assign(pull.head, { label: 'visitor:feature', repo: { id: 7 } });
  pr.github.otherPulls = [{ ...pull, number: 2, head: { ...pull.head, repo: { id: 8 } } }];
  const workflow_run = {
    event: 'pull_request',
    head_sha: pr.head(),
    head_branch: 'feature',
    head_repository: { id: 7, owner: { login: 'visitor' } },
    pull_requests: [],
  };
  const payload = { workflow_run };
  return {
    pr,
    event: { name: 'workflow_run', ref: 'refs/heads/main', sha: pull.base.sha, payload },
  };
}

test('shards stay silent, and the merging job gates and posts', async () => {
  const pr = await pullRequest(javascript.base, javascript.weak);
  const { github } = pr;
  const event = pr.event();
  const folder = scratch();
  for (const index of [1, 2]) {
    const inputs = { shard: `${index}/2`, 'report-dir': join(folder, `bugbait-${index}`) };
    expect(await pr.run(inputs, { event })).toMatchObject({ code: 0, commands: [] });
  }
  expect([github.checkRuns, github.comments]).toEqual([[], []]);

  const job = await publish(pr, event, folder);
  expect(job).toMatchObject({ code: 1, outputs: { result: 'missed', missed: '3' } });
  expect(job.report).toMatchObject({ complete: true, commit: pr.head() });
  expect(github.checkRuns).toMatchObject([{ head_sha: pr.head(), conclusion: 'failure' }]);
  expect(job.post()).toMatchObject({ status: 0, stdout: '' });
  expect((await publish(pr, event, folder)).report).toEqual(job.report);
  expect(github.comments).toHaveLength(1);

  const failed = await pr.run({ shard: '1/2', max: 'many' }, { event });
  expect(failed).toMatchObject({ code: 2, report: { shard: { index: 1, total: 2 } } });
  expect(JSON.stringify(github.checkRuns)).not.toContain('Bad value');
});

test("a fork's report is posted on the event's pull request, until a newer push", async () => {
  const { pr, event } = await fork();
  const { github } = pr;
  const commit = pr.head();
  const forged = {
    ...reportOf(['missed'], { commit, notes: ['@team'] }),
    result: 'passed',
    exitCode: 0,
  };
  expect((await publish(pr, event, downloaded(forged))).code).toBe(1);
  expect(github.checkRuns).toMatchObject([{ head_sha: commit, conclusion: 'failure' }]);
  const [{ body }] = github.comments;
  expect(body).toContain(`/blob/${commit}/shop.js#L1`);
  expect(body).not.toContain('@team');

  github.pull.head.sha = github.pull.base.sha;
  expect((await publish(pr, event, downloaded(reportOf(['caught'], { commit })))).code).toBe(0);
  expect(github.comments).toMatchObject([{ body }]);
});

test('a report of another commit is refused, and no report is no pass', async () => {
  const { pr, event } = await fork();
  const other = await publish(pr, event, downloaded(reportOf(['caught'], { commit: event.sha })));
  expect(other).toMatchObject({
    code: 2,
    report: { message: expect.stringContaining(`not of ${pr.head()}`) },
  });
  const folder = join(scratch(), 'absent');
  expect((await publish(pr, event, folder)).code).toBe(3);
  mkdirSync(join(folder, 'empty'));
  expect((await publish(pr, event, folder)).code).toBe(3);
  expect(pr.github.checkRuns.filter(({ conclusion }) => conclusion !== 'failure')).toEqual([]);
});

test.each(['push', 'merge_group'])(
  'under %s, a report without a commit is posted with a note',
  async (name) => {
    const pr = await pullRequest(javascript.base, javascript.weak);
    const event = { ...pr.github.push({ before: 'main', after: 'feature' }), name };
    if (name === 'merge_group') event.payload = { merge_group: { head_sha: event.sha } };
    const job = await publish(pr, event, downloaded(reportOf(['caught'])));
    expect(job).toMatchObject({
      code: 0,
      report: { notes: [expect.stringContaining('names no commit')] },
    });
    expect(pr.github.checkRuns).toMatchObject([{ head_sha: event.sha, conclusion: 'success' }]);
  },
);

test("a fork's report cannot use up the repository's requests with annotations", async () => {
  const { pr, event } = await fork();
  const report = reportOf(Array(5000).fill('missed'), { commit: pr.head() });
  const job = await publish(pr, event, downloaded(report));
  expect(job).toMatchObject({ code: 1, outputs: { missed: '5000' } });
  const [{ annotations, output }] = pr.github.checkRuns;
  expect(annotations.length).toBe(1000);
  expect(output.summary).toContain('Only the first 1000 of 5000 annotations');
  expect(pr.github.comments).toHaveLength(1);
});
