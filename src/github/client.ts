import { defaults } from '@actions/github/lib/utils';
import { Octokit } from '@octokit/rest';
import { patienceUntil, type Patience } from './patience.js';

export interface Repository {
  owner: string;
  repo: string;
}

/** The API, and the repository that the workflow runs in. */
export interface Client {
  api: Octokit;
  repository: Repository;
  persist: Patience['persist'];
}

/** For a request that must not be repeated blindly: `persist` around it looks first. */
export const ONCE = { request: { once: true } };

/** Once `cancelled` is aborted, requests get only the few seconds that the runner allows. */
export function connect(
  token: string | undefined,
  repository: Repository,
  cancelled = new AbortController().signal,
): Client {
  const { persist, timed } = patienceUntil(cancelled);
  // Octokit alone reads neither GITHUB_API_URL nor the proxy variables.
  const proxyFetch = defaults.request?.fetch as typeof fetch;
  const wholeFetch: typeof fetch = (url, init) =>
    timed(async (signal) => {
      const response = await proxyFetch(url, { ...init, signal });
      // Octokit takes a reply that breaks off for an empty one, such as a page without comments.
      const body = await response.arrayBuffer();
      // The global class would make Node load a second HTTP client.
      const Reply = response.constructor as typeof Response;
      const whole = new Reply(body.byteLength > 0 ? body : null, response);
      return Object.defineProperty(whole, 'url', { value: response.url });
    });
  const ignore = () => {};
  const api = new Octokit({
    auth: token,
    baseUrl: process.env.GITHUB_API_URL || defaults.baseUrl,
    userAgent: 'bugbait',
    request: { fetch: wholeFetch },
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  api.hook.wrap('request', (send, options) =>
    options.request.once ? send(options) : persist(async () => send(options)),
  );
  return { api, repository, persist };
}
