import { expect, test } from 'vitest';
import { aboutTriggeringRun } from '../../src/github/workflow-run.ts';
import { eventOf } from '../support/github/context.js';

const pullFrom = (repo) => ({
  pull_request: {
    number: 7,
    head: { sha: 'head', repo },
    base: { ref: 'main', sha: 'base', repo: { id: 1 } },
  },
});

test('a pull request is about its head, not the test merge', () => {
  expect(eventOf({ name: 'pull_request', payload: pullFrom({ id: 1 }), sha: 'merge' })).toEqual({
    name: 'pull_request',
    repository: { owner: 'example', repo: 'shop' },
    headSha: 'head',
    pullRequest: { number: 7, baseRef: 'main', baseSha: 'base' },
    blobUrl: 'https://git.invalid/example/shop/blob/head',
  });
});

test.each([
  ['push', { before: 'old' }, 'old'],
  ['push', { before: '000', created: true, repository: { default_branch: 'trunk' } }, 'trunk'],
  ['push', { before: 'old', deleted: true }, 'now'],
  ['merge_group', { merge_group: { base_sha: 'ahead' } }, 'ahead'],
  ['workflow_dispatch', { before: 'old' }, undefined],
])('the change of a %s with %j starts at %s', (name, payload, before) => {
  expect(eventOf({ name, payload, sha: 'now' })).toMatchObject({ headSha: 'now', before });
});

test.each([
  ['pull_request', { id: 2 }, 'someone', 'fork'],
  ['pull_request', null, 'someone', 'fork'],
  ['pull_request', { id: 1 }, 'dependabot[bot]', 'dependabot'],
  ['pull_request_target', { id: 2 }, 'someone', undefined],
])('the token of a %s from %j by %s is restricted: %s', (name, repo, actor, restricted) => {
  expect(eventOf({ name, payload: pullFrom(repo), actor }).restricted).toBe(restricted);
});

test.each([
  ['workflow_run', 'theirs'],
  ['push', 'ours'],
])('a %s reports on the commit that is %s', (name, sha) => {
  const event = eventOf({ name, payload: { workflow_run: { head_sha: 'theirs' } }, sha: 'ours' });
  expect(aboutTriggeringRun(event)).toMatchObject({
    name,
    headSha: sha,
    blobUrl: `https://git.invalid/example/shop/blob/${sha}`,
  });
});
