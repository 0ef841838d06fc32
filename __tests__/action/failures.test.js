import { expect, onTestFinished, test, vi } from 'vitest';
import { publish } from '../../src/commands/action/publish.ts';
import { connect } from '../../src/github/client.ts';
import { waitAfter } from '../../src/github/patience.ts';
import { readOptions } from '../../src/options/parse.ts';
import { Hangup, Refusal } from '../support/github/routes.js';
import { commandsIn } from '../support/github/runner.js';
import { reportOfSurvivors } from '../support/github/survivors.js';
import { pullRequest } from '../support/pull-request.js';

const AT_ONCE = { 'retry-after': '0' };
const badGateway = () => new Refusal(502, 'Bad Gateway', AT_ONCE);
const LOADS = { cmd: 'node a.js' };

const oneSurvivor = () => pullRequest({}, { 'a.js': 'exports.limit = 5;\n' });

/** Posts without running a job, which is quick enough to do many times. */
async function poster(survivors) {
  const pull = await oneSurvivor();
  const { github } = pull;
  pull.event();
  vi.stubEnv('GITHUB_API_URL', github.apiUrl);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => void (vi.unstubAllEnvs(), write.mockRestore()));
  const repository = { owner: 'example', repo: 'shop' };
  const event = { headSha: pull.head(), pullRequest: { number: 1 }, blobUrl: github.serverUrl };
  const report = reportOfSurvivors(Array(survivors).fill({}));
  const options = readOptions('action', () => undefined);

  async function post({ comments = [], cancelled, workingDirectory = '.' } = {}) {
    Object.assign(github, { requests: [], checkRuns: [], comments: structuredClone(comments) });
    write.mockClear();
    const client = connect(github.token, repository, cancelled);
    const annotated = await publish(client, event, { ...options, workingDirectory }, report);
    expect(github.violations).toEqual([]);
    return { annotated, commands: commandsIn(write.mock.calls.map(([text]) => text).join('')) };
  }
  return { pull, github, post };
}

function expectPostedOnce({ checkRuns, comments }, annotations) {
  expect(checkRuns).toMatchObject([{ status: 'completed', conclusion: 'failure' }]);
  const lines = checkRuns[0].annotations.map((each) => each.start_line).sort((a, b) => a - b);
  expect(lines).toEqual(Array.from({ length: annotations }, (_, index) => index + 1));
  expect(comments).toHaveLength(1);
}

test('a folder keeps its comment when it is named by its absolute path', async () => {
  const { github, post } = await poster(1);
  vi.stubEnv('GITHUB_WORKSPACE', '/job/shop');
  const counts = [];
  for (const workingDirectory of ['api', '/job/shop/api/', '.', '/job/shop', '/job/other/api']) {
    await post({ comments: github.comments, workingDirectory });
    counts.push(github.comments.length);
  }
  expect(counts).toEqual([1, 1, 2, 2, 3]);
});

test("500 survivors are all annotated, within GitHub's limits", async () => {
  const { github, post } = await poster(500);
  expect(await post()).toEqual({ annotated: true, commands: [] });
  expectPostedOnce(github, 500);
  expect(Buffer.byteLength(github.comments[0].body)).toBeLessThan(65_000);
  expect(github.requests).toHaveLength(13);
});

test.each(['onRequest', 'onReply'])(
  'a failure %s of each post in turn is made up for',
  async (hook) => {
    const { github, post } = await poster(101);
    github.login = 'some-app[bot]';
    await post();
    const [own] = github.comments;
    for (const comments of [[], [{ ...own, body: own.body.split('\n')[0] }]]) {
      github[hook] = undefined;
      await post({ comments });
      const total = github.requests.length;
      for (let failing = 1; failing <= total; failing += 1) {
        github[hook] = () => {
          if (github.requests.length === failing) throw badGateway();
        };
        expect(await post({ comments })).toEqual({ annotated: true, commands: [] });
        expect(github.requests.length).toBeGreaterThan(total);
        expectPostedOnce(github, 101);
        expect(github.comments[0].body).toBe(own.body);
      }
    }
  },
);

test.each([
  ['a server error', 'onRequest', badGateway],
  ['a lost reply', 'onReply', badGateway],
  [
    'a rate limit',
    'onRequest',
    () => new Refusal(403, 'You have exceeded a secondary rate limit', AT_ONCE),
  ],
])('%s at every request of a job changes nothing', async (_, hook, failure) => {
  const filler = '# filler\n'.repeat(2500);
  const pull = await pullRequest(
    { 'b.py': '' },
    { 'a.js': 'exports.limit = 5;\n', 'b.py': filler },
  );
  const failed = new Set();
  pull.github[hook] = ({ id }) => {
    if (failed.has(id)) return;
    failed.add(id);
    throw failure();
  };
  const job = await pull.run(LOADS);
  expect(job).toMatchObject({ code: 1, outputs: { missed: '1' }, commands: [{ name: 'error' }] });
  expectPostedOnce(pull.github, 1);
  expect([...failed]).toEqual(expect.arrayContaining(['git/get-tree', 'issues/create-comment']));
});

test('a connection that drops, before or during the reply, duplicates nothing', async () => {
  const { github, post } = await poster(1);
  await post();
  const hangups = new Map([
    ['checks/create', new Hangup()],
    ['issues/list-comments', new Hangup({ midway: true })],
  ]);
  github.onReply = ({ id }) => {
    const hangup = hangups.get(id);
    if (hangups.delete(id)) throw hangup;
  };
  expect(await post({ comments: github.comments })).toEqual({ annotated: true, commands: [] });
  expectPostedOnce(github, 1);
});

test('a push that arrives before the comment is repeated keeps the comment', async () => {
  const { pull, github, post } = await poster(1);
  github.onRequest = ({ id }) => {
    if (id !== 'issues/create-comment') return;
    github.onRequest = undefined;
    pull.commit({ 'a.js': '' });
    pull.event();
    throw badGateway();
  };
  expect(await post()).toEqual({ annotated: true, commands: [] });
  expect(github.comments).toEqual([]);
});

test('waits as long as GitHub asks, by its clock', () => {
  const wait = (status, headers, message = '') =>
    waitAfter({ status, message, response: { headers } }, 2);
  const date = new Date(1_000_000).toUTCString();
  const spent = { date, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1030' };
  for (const status of [403, 429]) {
    expect(wait(status, spent)).toBe(31_000);
    expect(wait(status, { ...spent, 'retry-after': '7' })).toBe(7000);
    expect(wait(status, { ...spent, 'x-ratelimit-remaining': '9' }, 'secondary rate limit')).toBe(
      60_000,
    );
  }
  expect(wait(503, {})).toBe(4000);
  expect(wait(403, spent, 'Resource not accessible by integration')).toBeUndefined();
  expect(wait(422, {})).toBeUndefined();
});

test('when only later annotations are refused, the first ones are not repeated', async () => {
  const { github, post } = await poster(60);
  github.onRequest = () => {
    if (github.checkRuns.length > 0) throw new Refusal(403, 'Forbidden');
  };
  const { annotated, commands } = await post();
  expect([annotated, github.checkRuns[0].annotations.length]).toEqual([true, 50]);
  expect(commands).toMatchObject([
    { message: expect.stringContaining('Could not post the check run') },
  ]);
});

test('a rate limit that lasts is not waited out, nor taken for a missing permission', async () => {
  const { github, post } = await poster(1);
  const reset = Math.round(Date.now() / 1000) + 3000;
  github.onRequest = () => {
    const headers = { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': reset };
    throw new Refusal(403, 'API rate limit exceeded for installation', headers);
  };
  const { annotated, commands } = await post();
  expect(annotated).toBe(false);
  expect(commands).toMatchObject([{ message: expect.stringContaining('rate limit') }]);
  expect(commands[0].message).not.toMatch(/permissions|fork/);
  expect(github.requests).toHaveLength(2);
});

test('an outage while posting is tried four times, and does not fail a passing step', async () => {
  const pull = await oneSurvivor();
  pull.github.onRequest = ({ body }) => {
    if (body) throw badGateway();
  };
  const job = await pull.run({ cmd: `node -e "assert.equal(require('./a.js').limit, 5)"` });
  expect(job).toMatchObject({ code: 0, commands: [{ name: 'notice' }] });
  expect(pull.github.requests.filter(({ body }) => body)).toHaveLength(8);
});

test('cancelling ends a wait, and still posts the failure', async () => {
  const pull = await oneSurvivor();
  const onStart = (child) => {
    pull.github.onRequest = ({ id }) => {
      if (id !== 'pulls/list-files') return;
      child.kill('SIGINT');
      throw new Refusal(429, 'Too Many Requests', { 'retry-after': '170' });
    };
  };
  expect((await pull.run(LOADS, { onStart })).code).not.toBe(0);
  expect(pull.github.requests.filter(({ id }) => id === 'pulls/list-files')).toHaveLength(1);
  expect(pull.github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'failure' }]);
});

test('a cancelled run stops waiting for a GitHub that does not answer', async () => {
  const { github, post } = await poster(1);
  github.silent = true;
  const { commands } = await post({ cancelled: AbortSignal.abort() });
  expect(commands[0].message).toMatch(
    /check run: GitHub did not answer[^]*comment: GitHub did not/,
  );
});
