import { createHash } from 'node:crypto';
import { messageOf } from '../model/errors.js';
import { isClean, type Report } from '../model/report.js';
import { renderMarkdown } from '../report/markdown.js';
import { ONCE, type Client } from './client.js';
import type { WorkflowEvent } from './event.js';
import { waitAfter } from './patience.js';

const COMMENT_BYTES = 64_000;
const DEFAULT_AUTHOR = 'github-actions[bot]';

/** Hashed, so that no input can end the HTML comment. */
function markerFor(key: string): string {
  return `<!-- bugbait ${createHash('sha256').update(key).digest('hex').slice(0, 12)} -->`;
}

/** Whom the token posts as. REST does not tell an app's token; GraphQL does. */
async function ownLogin({ api }: Client): Promise<string> {
  try {
    return (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
  } catch (error) {
    // Guessing wrong would add a second comment, so guess only where GitHub will never tell.
    if (waitAfter(error, 0) !== undefined || /rate limit/i.test(messageOf(error))) throw error;
    return DEFAULT_AUTHOR;
  }
}

async function findOwn(client: Client, issue_number: number, marker: string) {
  const { api, repository } = client;
  const request = { ...repository, issue_number, per_page: 100 };
  const comments = await api.paginate(api.issues.listComments, request);
  const marked = comments.filter((comment) => comment.body?.startsWith(marker));
  if (marked.length === 0) return undefined;
  // Anyone can paste a marker.
  const login = await ownLogin(client);
  return marked.find(({ user }) => user?.login === login || user?.login === `${login}[bot]`);
}

/** Keeps one comment for each `key` on the pull request up to date. */
export async function postComment(
  client: Client,
  event: WorkflowEvent,
  key: string,
  report: Report,
): Promise<void> {
  if (!event.pullRequest) return;
  const { api, repository } = client;
  const { number } = event.pullRequest;
  const marker = markerFor(key);
  const body = `${marker}\n${renderMarkdown(report, { limit: COMMENT_BYTES, blobUrl: event.blobUrl })}`;

  // A repeat starts from the top: the last try may have arrived, and so may a newer push.
  await client.persist(async () => {
    const earlier = await findOwn(client, number, marker);
    if (!earlier && isClean(report) && report.mutants.length === 0) return;

    // After a newer push, the comment belongs to that push's run.
    const { data: live } = await api.pulls.get({ ...repository, pull_number: number });
    if (live.head.sha !== event.headSha) return;

    const request = { ...repository, ...ONCE, body };
    if (earlier) await api.issues.updateComment({ ...request, comment_id: earlier.id });
    else await api.issues.createComment({ ...request, issue_number: number });
  });
}
