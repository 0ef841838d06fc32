import { defaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { Octokit } from '@octokit/rest';
import { messageOf } from '../model/errors.js';

export interface Repository {
  owner: string;
  repo: string;
}

/** The API, and the repository that the workflow runs in. */
export interface Client {
  api: Octokit;
  repository: Repository;
}

const REQUEST_MILLISECONDS = 60_000;

/** For a request that adds something: after a lost reply, a repeat would add it twice. */
export const ONCE = { request: { retries: 0 } };

export function connect(token: string | undefined, repository: Repository): Client {
  // Octokit alone reads neither GITHUB_API_URL nor the proxy variables.
  const proxyFetch = defaults.request?.fetch as typeof fetch;
  const timedFetch: typeof fetch = (url, init) =>
    proxyFetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_MILLISECONDS) });
  const ignore = () => {};
  const api = new (Octokit.plugin(retry))({
    auth: token,
    baseUrl: defaults.baseUrl,
    userAgent: 'bugbait',
    request: { fetch: timedFetch },
    retry: { retries: 2 },
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  return { api, repository };
}

/** The HTTP status of a failed request; undefined for any other error. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

/** Why a request failed, and the remedy when it lacked `permission`. */
export function explainFailure(error: unknown, permission: string): string {
  const reason = `${messageOf(error).replace(/ - https?:\S+$|\.$/, '')}.`;
  const status = statusOf(error);
  if (status === 401) return `${reason} Check the \`github-token\` input.`;
  if ((status === 403 || status === 404) && !/rate limit/i.test(reason)) {
    return `${reason} The job needs ${permission} under \`permissions\`.`;
  }
  return reason;
}
