// The stand-in, for tests that import src/github/ and do not start the bundle.
import { defaults } from '@actions/github/lib/utils';
import { expect, onTestFinished, vi } from 'vitest';
import { eventChange } from '../../../src/github/change.ts';
import { connect } from '../../../src/github/client.ts';
import { scratch } from '../project.js';
import { pullRequest } from '../pull-request.js';
import { eventOf } from './context.js';
import { Refusal } from './routes.js';

/** A pull request, and a client that can reach only its stand-in, whatever bug is planted in it. */
export async function connected(base = { 'a.js': '1\n' }, change = { 'a.js': '2\n' }) {
  const pull = await pullRequest(base, change);
  const { github } = pull;
  vi.stubEnv('GITHUB_API_URL', github.apiUrl);
  const guard = vi.spyOn(defaults.request, 'fetch').mockImplementation((url, init) => {
    if (new URL(url).origin === github.serverUrl) return fetch(url, init);
    return Promise.resolve(new Response(null, { status: 421 }));
  });
  onTestFinished(() => {
    guard.mockRestore();
    vi.unstubAllEnvs();
    expect(github.violations).toEqual([]);
  });
  const client = connect(github.token, { owner: 'example', repo: 'shop' });

  /** Checks an event out. `read` then gives the change to its `.js` files, with lines by path. */
  function checkout(event = pull.event(), options = {}) {
    const root = scratch();
    github.origin.checkout(root, options.ref ?? event.ref, options);
    async function read(base) {
      github.requests.length = 0;
      const reader = eventChange(client, eventOf(event), base);
      const change = await reader(root, (path) => path.endsWith('.js'));
      const lines = Object.fromEntries(change.files.map(({ path, lines }) => [path, [...lines]]));
      return { ...change, lines };
    }
    return { root, read };
  }

  /** The requests so far, by operation id. */
  const asked = (id) => github.requests.filter((request) => request.id === id);

  /** Fails the `nth` request for `id`, before (`onRequest`) or after (`onReply`) its effect. */
  function failOnce(hook, id, nth = 1) {
    github[hook] = (request) => {
      if (request === asked(id)[nth - 1]) throw new Refusal(502, 'Bad Gateway', AT_ONCE);
    };
  }
  return { ...pull, client, checkout, asked, failOnce };
}

/** The headers of a failure that may be repeated without a wait. */
export const AT_ONCE = { 'retry-after': '0' };

/** Ten distinct lines, with those that `edits` numbers replaced. */
export function tenLines(name, edits = {}) {
  return Array.from({ length: 10 }, (_, at) => `${edits[at + 1] ?? name + (at + 1)}\n`).join('');
}
