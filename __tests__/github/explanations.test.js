import { expect, test } from 'vitest';
import { explainFailure, isForbidden } from '../../src/github/failure.ts';

const NEEDS = 'The job needs `checks: write` under `permissions`.';
const LATER = 'Run the job again when GitHub can be reached.';

test.each([
  [401, 'Bad credentials', 'Bad credentials. Check the `github-token` input.'],
  [403, 'Not accessible - https://docs.invalid/rest', `Not accessible. ${NEEDS}`],
  [404, 'Not Found.', `Not Found. ${NEEDS}`],
  [422, 'The diff is too large. - https://docs.invalid/rest', 'The diff is too large.'],
  [499, 'Expected <sha>', 'Expected <sha>.'],
  [500, '', `Error 500. ${LATER}`],
  [502, '<html>Unicorn!</html>', `Error 502. ${LATER}`],
  [502, 'Bad Gateway <hr>', `Error 502. ${LATER}`],
  [502, 'Bad Gateway\nnginx', `Error 502. ${LATER}`],
  [503, 'x', `x. ${LATER}`],
  [503, 'x'.repeat(500), `${'x'.repeat(500)}. ${LATER}`],
  [503, 'x'.repeat(501), `Error 503. ${LATER}`],
  [422, 'No a.js - http://docs.invalid', 'No a.js.'],
  [503, 'Unavailable', `Unavailable. ${LATER}`],
  [undefined, 'The job was cancelled', 'The job was cancelled.'],
  [
    403,
    'API rate limit exceeded',
    "GitHub's rate limit lasted longer than bugbait waits. Run the job again later.",
  ],
])('the failure %s "%s" is explained with its remedy', (status, message, explanation) => {
  const error = Object.assign(new Error(message), { status });
  expect(explainFailure(error, '`checks: write`')).toBe(explanation);
});

test('a rate limit is not a missing permission', () => {
  expect(isForbidden({ status: 403, message: 'API rate limit exceeded' })).toBe(false);
});

test.each([
  [403, 'Resource not accessible by personal access token', {}],
  [403, 'You must authenticate via a GitHub App.', {}],
  [404, 'Not Found', { 'x-oauth-scopes': '' }],
])("a personal token's %i (%s) gets no advice about the workflow", (status, message, headers) => {
  const error = Object.assign(new Error(message), { status, response: { headers } });
  expect(explainFailure(error, '`checks: write`')).toMatch(/\. A personal token cannot post check/);
  expect(explainFailure(error, '`pull-requests: write`')).toMatch(
    /\. The personal token in `github-token` needs `pull-requests: write`/,
  );
});
