import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Refusal } from '../support/github/routes.js';
import { mutatedLines, pullRequest } from '../support/pull-request.js';

const LOADS = { cmd: 'node a.js' };
const ANY = { cmd: 'exit 0', max: 1 };
const READ_ONLY = { contents: 'read', 'pull-requests': 'read' };

const oneSurvivor = () => pullRequest({}, { 'a.js': 'exports.limit = 5;\n' });

test("a merge queue's entry is checked under the same name, without a comment", async () => {
  const pull = await oneSurvivor();
  pull.git('checkout', '-q', '-b', 'ahead', 'main');
  pull.commit({ 'theirs.js': 'exports.other = 5;\n' });
  const event = pull.github.mergeGroup({ ahead: 'ahead', head: 'feature' });
  expect(mutatedLines((await pull.run(LOADS, { event })).report)).toEqual(['a.js:1']);
  expect(pull.github).toMatchObject({
    checkRuns: [{ name: 'bugbait report', head_sha: event.sha, conclusion: 'failure' }],
    comments: [],
  });

  const { report } = await pull.run(
    { ...ANY, base: event.payload.merge_group.base_ref },
    { event },
  );
  expect(mutatedLines(report)).toEqual(['a.js:1', 'theirs.js:1']);
});

test('a new branch is compared with where it left the default branch', async () => {
  const pull = await oneSurvivor();
  pull.commit({ 'b.js': 'exports.other = 5;\n' });
  pull.commitToMain({ 'theirs.js': 'exports.other = 7;\n' });
  const event = pull.github.createBranch('feature', 'feature');
  expect(mutatedLines((await pull.run(ANY, { event })).report)).toEqual(['a.js:1', 'b.js:1']);
});

test.each([
  ['a fork', { id: 2 }, 'someone', /`mode: publish`.*docs\/workflows\.md/, /`permissions`/],
  ['Dependabot', { id: 1 }, 'dependabot[bot]', /Dependabot.*`permissions`/, /fork/],
])('%s gets the verdict, and one notice with its remedy', async (_, repo, actor, remedy, wrong) => {
  const pull = await oneSurvivor();
  pull.github.permissions = READ_ONLY;
  const event = pull.event();
  event.payload.pull_request.base.repo = { id: 1 };
  event.payload.pull_request.head.repo = repo;
  const job = await pull.run(LOADS, { event, env: { GITHUB_ACTOR: actor } });
  expect(job.code).toBe(1);
  expect(job.commands.map(({ name }) => name)).toEqual(['notice', 'warning', 'error']);
  expect(job.commands[0].message).toMatch(remedy);
  expect(job.commands[0].message).not.toMatch(wrong);
});

test("with a personal token, a fork's refusal is blamed on that token", async () => {
  const pull = await oneSurvivor();
  pull.github.onRequest = ({ body }) => {
    if (body) throw new Refusal(403, 'Resource not accessible by personal access token');
  };
  const event = pull.event();
  event.payload.pull_request.base.repo = { id: 1 };
  event.payload.pull_request.head.repo = { id: 2 };
  const [{ message }] = (await pull.run(LOADS, { event })).commands;
  expect(message).toContain('A personal token cannot post check runs');
  expect(message).not.toMatch(/fork|`permissions`/);
});

test("a monorepo's folders each keep their own check run and comment", async () => {
  const pull = await pullRequest({}, { 'api/a.py': 'a = 1\n', 'web/b.py': 'b = 1\n' });
  for (const folder of ['api', 'web', './api/']) {
    await pull.run({ ...ANY, 'working-directory': folder });
  }
  expect(pull.github.checkRuns.map(({ name }) => name)).toEqual(
    ['api', 'web', 'api'].map((folder) => `bugbait report (${folder})`),
  );
  expect(pull.github.comments).toHaveLength(2);
});

test('reaches an Enterprise Server through a proxy, and links to that server', async () => {
  const pull = await oneSurvivor();
  const tunnels = new Set();
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.add(request.url);
    const server = connect(new URL(pull.github.serverUrl).port, '127.0.0.1');
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    socket.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => socket.destroy()).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const env = {
    GITHUB_SERVER_URL: 'http://github.invalid',
    GITHUB_API_URL: 'http://github.invalid/api/v3',
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: '',
    NO_PROXY: '',
  };
  // Finding an app's own comment takes GraphQL, which has a path of its own there.
  pull.github.login = 'some-app[bot]';
  await pull.run(LOADS, { env });
  expect(await pull.run(LOADS, { env })).toMatchObject({ code: 1, commands: [{ name: 'error' }] });
  expect([...tunnels]).toEqual(['github.invalid:80']);
  const link = `http://github.invalid/example/shop/blob/${pull.head()}/a.js#L1`;
  expect(pull.github.comments).toMatchObject([{ body: expect.stringContaining(link) }]);
});

test('works where git distrusts the owner of the checkout', async () => {
  const pull = await pullRequest({}, { 'api/a.js': 'exports.limit = 5;\n' });
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1' };
  const job = await pull.run({ ...LOADS, 'working-directory': 'api' }, { env });
  expect(job).toMatchObject({ code: 1, outputs: { missed: '1' } });
});
