// A stand-in for GitHub on loopback. The demo uses it too, so it does not import vitest.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { operations } from './openapi.js';
import { createOrigin } from './origin.js';
import { Hangup, Refusal, ROUTES } from './routes.js';

const OPERATIONS = operations(Object.keys(ROUTES));

/** As on GitHub Enterprise Server, so that a client must honour the whole of GITHUB_API_URL. */
const API_PATH = '/api/v3';

function observed(github, request, respond) {
  github.requests.push(request);
  github.onRequest?.(request);
  const reply = respond();
  github.onReply?.(request);
  return reply;
}

function answer(github, incoming, body, headers) {
  const url = new URL(incoming.url, `http://${incoming.headers.host}`);
  if (incoming.headers.authorization?.split(' ')[1] !== github.token) {
    throw new Refusal(401, 'Bad credentials');
  }
  if (url.pathname === '/api/graphql' && /viewer\s*{\s*login\s*}/.test(body.query)) {
    const viewer = { login: github.login };
    return observed(github, { id: 'graphql', body, url }, () => ({ data: { viewer } }));
  }
  const path = url.pathname.startsWith(`${API_PATH}/repos/${github.repository}/`)
    ? url.pathname.slice(API_PATH.length)
    : '';
  const match = OPERATIONS.find(
    (each) => each.method === incoming.method && each.pattern.test(path),
  );
  if (!match) throw new Refusal(422, `No route for ${incoming.method} ${url.pathname}`);

  const query = Object.fromEntries(url.searchParams);
  const problems = match.problems(query, body);
  if (problems.length > 0) throw new Refusal(422, `${match.id}: ${problems.join('; ')}`);
  const groups = Object.entries(path.match(match.pattern).groups);
  const params = Object.fromEntries(groups.map(([key, value]) => [key, decodeURIComponent(value)]));

  const request = { id: match.id, params, query, body, url, headers };
  const [permission, respond] = ROUTES[match.id];
  const [scope, level] = permission.split(': ');
  return observed(github, request, () => {
    if (![level, 'write'].includes(github.permissions[scope])) {
      throw new Refusal(403, 'Resource not accessible by integration');
    }
    return respond(github, request);
  });
}

async function serve(github, incoming, response) {
  const headers = { 'content-type': 'application/json; charset=utf-8' };
  let status = incoming.method === 'POST' && incoming.url !== '/api/graphql' ? 201 : 200;
  let reply;
  try {
    const body = await text(incoming);
    if (github.silent) return;
    reply = answer(github, incoming, body ? JSON.parse(body) : undefined, headers);
  } catch (error) {
    if (error instanceof Hangup) {
      if (!error.midway) return response.destroy();
      return response.writeHead(status, headers).write('[', () => response.destroy());
    }
    Object.assign(headers, error.headers);
    status = error instanceof Refusal ? error.status : 500;
    reply = { message: error.message };
    if ((status === 422 && !error.blameless) || !(error instanceof Refusal))
      github.violations.push(error.message);
  }
  response.writeHead(status, headers).end(JSON.stringify(reply));
}

/**
 * Serves the commits of the local repository `source`, keeping its own files in `folder`.
 * Set `permissions` to restrict the token; `onRequest` may throw a Refusal or a Hangup before
 * a request has its effect, and `onReply` after. While `silent`, nothing is answered.
 */
export async function startGitHub(source, folder) {
  const origin = createOrigin(source, join(folder, 'origin'));
  const server = createServer((incoming, response) => serve(github, incoming, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const serverUrl = `http://127.0.0.1:${server.address().port}`;

  const github = {
    origin,
    folder,
    serverUrl,
    apiUrl: serverUrl + API_PATH,
    repository: 'example/shop',
    token: 'stand-in-token',
    login: 'github-actions[bot]',
    permissions: { contents: 'read', checks: 'write', 'pull-requests': 'write' },
    treeLimit: 100_000,
    comments: [],
    checkRuns: [],
    requests: [],
    /** Requests that broke the API's description or its limits. */
    violations: [],

    addComment(login, body) {
      github.comments.push({ id: 1000 + github.comments.length, user: { login }, body });
      return github.comments.at(-1);
    },

    /** Opens the pull request, or pushes to it, and gives the event. Its base sha lags, as GitHub's can. */
    pullRequest({ base, head }) {
      const baseSha = origin.push('main', base);
      const headSha = origin.push('feature', head);
      const ref = 'refs/pull/1/merge';
      const action = github.pull ? 'synchronize' : 'opened';
      github.pull = {
        number: 1,
        base: github.pull?.base ?? { ref: 'main', sha: baseSha },
        head: { ref: 'feature', sha: headSha },
      };
      const payload = { action, number: 1, pull_request: github.pull };
      return { name: 'pull_request', ref, sha: origin.merge(baseSha, headSha, ref), payload };
    },

    /** Pushes to main, and gives the event. */
    push({ before, after }) {
      const payload = { before: origin.push('main', before), after: origin.push('main', after) };
      return { name: 'push', ref: 'refs/heads/main', sha: payload.after, payload };
    },

    /** Pushes a branch that did not exist, and gives the event. */
    createBranch(name, revision) {
      origin.push('main', 'main');
      const after = origin.push(name, revision);
      const repository = { default_branch: 'main' };
      const payload = { created: true, before: '0'.repeat(40), after, repository };
      return { name: 'push', ref: `refs/heads/${name}`, sha: after, payload };
    },

    /** Queues `head` for main, behind the commit `ahead`, and gives the event. */
    mergeGroup({ ahead, head }) {
      origin.push('main', 'main');
      const ref = 'refs/heads/gh-readonly-queue/main/pr-1';
      const base_sha = origin.push('ahead', ahead);
      const sha = origin.merge(base_sha, origin.push('feature', head), ref);
      const merge_group = { base_sha, base_ref: 'refs/heads/main', head_sha: sha, head_ref: ref };
      return { name: 'merge_group', ref, sha, payload: { merge_group } };
    },

    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
  return github;
}
