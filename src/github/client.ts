import { defaults } from '@actions/github/lib/utils';
import { Octokit } from '@octokit/rest';
import { messageOf } from '../model/errors.js';
import { isRateLimit, patienceUntil, statusOf, type Patience } from './patience.js';

export { statusOf };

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
      const whole = new Response(body.byteLength > 0 ? body : null, response);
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

/** Whether the token may not do this. GitHub hides what a token may not see behind a 404. */
export function isForbidden(error: unknown): boolean {
  return [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}

/** Why a request failed, and the remedy when it lacked `permission`. */
export function explainFailure(error: unknown, permission: string): string {
  if (isRateLimit(error)) {
    return "GitHub's rate limit lasted longer than bugbait waits. Run the job again later.";
  }
  const status = statusOf(error) ?? 0;
  // A gateway's error is a whole page of HTML, or nothing.
  const said = messageOf(error).replace(/\.?( - https?:\S+)?$/, '');
  const reason = /^[^<\n]{1,500}$/.test(said) || status < 500 ? `${said}.` : `Error ${status}.`;
  if (status === 401) return `${reason} Check the \`github-token\` input.`;
  if (isForbidden(error)) return `${reason} The job needs ${permission} under \`permissions\`.`;
  return status >= 500 ? `${reason} Run the job again when GitHub can be reached.` : reason;
}
