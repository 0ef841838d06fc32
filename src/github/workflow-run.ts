import { context } from '@actions/github';
import type { Client } from './client.js';
import type { PullRequest, WorkflowEvent } from './event.js';

interface WorkflowRun {
  event: string;
  head_sha: string;
  head_branch: string | null;
  head_repository: { id: number; owner: { login: string } } | null;
}

function triggeringRun(): WorkflowRun | undefined {
  return context.eventName === 'workflow_run' ? context.payload.workflow_run : undefined;
}

export function triggeringQueueBranch(): string | undefined {
  const run = triggeringRun();
  return (run?.event === 'merge_group' && run.head_branch) || undefined;
}

/** Under `workflow_run`, the commit to report on is that run's, not the default branch's. */
export function aboutTriggeringRun(event: WorkflowEvent): WorkflowEvent {
  const headSha = triggeringRun()?.head_sha;
  if (!headSha) return event;
  return { ...event, headSha, blobUrl: event.blobUrl.replace(/[^/]*$/, headSha) };
}

/**
 * The open pull request whose head is the triggering run's commit; none after a newer push.
 * The event's own list is empty for forks, and an artifact could name anyone's.
 */
export async function findPullRequest({
  api,
  repository,
}: Client): Promise<PullRequest | undefined> {
  const run = triggeringRun();
  if (run?.event !== 'pull_request' || !run.head_repository || !run.head_branch) return undefined;
  const { id, owner } = run.head_repository;
  const pulls = await api.paginate(api.pulls.list, {
    ...repository,
    state: 'open',
    head: `${owner.login}:${run.head_branch}`,
    per_page: 100,
  });
  const pull = pulls.find(({ head }) => head.sha === run.head_sha && head.repo?.id === id);
  return pull && { number: pull.number, baseRef: pull.base.ref, baseSha: pull.base.sha };
}
