// What a failed request means.
import { messageOf } from '../model/errors.js';

interface Failure {
  status?: number;
  message?: string;
  response?: { headers?: Record<string, string | undefined> };
}

/** The HTTP status of a failed request, or 500 without a reply; undefined for any other error. */
export function statusOf(error: unknown): number | undefined {
  return (error as Failure | undefined)?.status;
}

export function headersOf(error: unknown): Record<string, string | undefined> {
  return (error as Failure | undefined)?.response?.headers ?? {};
}

/** GitHub answers 403 both for this and for a missing permission. */
export function isRateLimit(error: unknown): boolean {
  if (statusOf(error) !== 403) return statusOf(error) === 429;
  const headers = headersOf(error);
  if (headers['retry-after'] !== undefined) return true;
  const { message = '' } = error as Failure;
  if (/not accessible/i.test(message)) return false;
  return headers['x-ratelimit-remaining'] === '0' || /rate limit|abuse/i.test(message);
}

/** Whether the token may not do this. GitHub hides what a token may not see behind a 404. */
export function isForbidden(error: unknown): boolean {
  return [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}

/** Whether GitHub gave up making a diff. It says so with a 422, or with a server error. */
export function isDiffRefused(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return status === 422 || (status >= 500 && /diff.* too (long|large)/i.test(messageOf(error)));
}

/** A classic token's replies list its scopes, and a fine-grained one is named in the refusal. */
export function isPersonalToken(error: unknown): boolean {
  if (headersOf(error)['x-oauth-scopes'] !== undefined) return true;
  return /personal access token|authenticate via a GitHub App/i.test(messageOf(error));
}

/** A workflow's `permissions` do nothing for a personal token. */
function remedyFor(error: unknown, permission: string): string {
  if (!isPersonalToken(error)) return `The job needs ${permission} under \`permissions\`.`;
  return permission.includes('checks:')
    ? 'A personal token cannot post check runs. Remove the `github-token` input, or give it the token of a GitHub App.'
    : `The personal token in \`github-token\` needs ${permission} on this repository, or the \`repo\` scope.`;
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
  if (isForbidden(error)) return `${reason} ${remedyFor(error, permission)}`;
  return status >= 500 ? `${reason} Run the job again when GitHub can be reached.` : reason;
}
