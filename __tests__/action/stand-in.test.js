import { expect, test } from 'vitest';
import { gitIn } from '../support/environment.js';
import { scratch } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';

test("the stand-in refuses what GitHub's description and limits refuse", async () => {
  const { github, head } = await pullRequest({}, { 'a.py': 'a = 1\n' });
  const create = async (changes) => {
    const response = await fetch(`${github.apiUrl}/repos/${github.repository}/check-runs`, {
      method: 'POST',
      headers: { authorization: `token ${github.token}` },
      body: JSON.stringify({ name: 'n', head_sha: head(), status: 'queued', ...changes }),
    });
    return response.status;
  };
  const note = { path: 'a', start_line: 1, end_line: 1, annotation_level: 'notice', message: 'm' };
  const output = (changes) => ({ output: { title: 't', summary: 's', ...changes } });

  expect(await create(output({ annotations: Array(50).fill(note) }))).toBe(201);
  for (const changes of [
    { status: 'completed' },
    { headSha: 'misspelt' },
    output({ annotations: Array(51).fill(note) }),
    output({ annotations: [{ ...note, annotation_level: 'error' }] }),
    output({ summary: 'é'.repeat(40_000) }),
  ]) {
    expect(await create(changes)).toBe(422);
  }
  expect(github.violations).toHaveLength(5);
});

test('the checkout is the merge commit and nothing else', async () => {
  const pull = await pullRequest({}, { 'a.py': 'a = 1\n' });
  const event = pull.event();
  const workspace = scratch();
  pull.github.origin.checkout(workspace, event.ref);
  expect(gitIn(workspace)('rev-list', '--all')).toBe(`${event.sha}\n`);
  expect(gitIn(workspace)('cat-file', '-p', 'HEAD')).toContain(`parent ${pull.head()}`);
});
