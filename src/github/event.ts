import { context } from '@actions/github';
import type { Repository } from './client.js';

export interface PullRequest {
  number: number;
  baseRef: string;
  baseSha: string;
}

/** What started the workflow. */
export interface WorkflowEvent {
  name: string;
  repository: Repository;
  /** The commit that reviewers see, which on a pull request is not the one checked out. */
  headSha: string;
  pullRequest?: PullRequest;
  /** In a merge queue: the branch that the queue made. */
  queueBranch?: string;
  /** Without a pull request: what the event itself says the change starts from. */
  before?: string;
  /** Why GitHub gives this run a token that can only read. */
  restricted?: 'fork' | 'dependabot';
  /** The address of the head commit's files. */
  blobUrl: string;
}

function startOfChange(): string | undefined {
  const { eventName, payload } = context;
  if (eventName === 'merge_group') return payload.merge_group?.base_sha;
  if (eventName !== 'push') return undefined;
  // A deleted branch adds nothing, and its run is given the default branch.
  if (payload.deleted) return context.sha;
  return payload.created ? payload.repository?.default_branch : payload.before;
}

function restriction(): WorkflowEvent['restricted'] {
  const { eventName, payload, actor } = context;
  const pull = eventName === 'pull_request_target' ? undefined : payload.pull_request;
  if (pull && pull.head.repo?.id !== pull.base.repo?.id) return 'fork';
  return actor === 'dependabot[bot]' ? 'dependabot' : undefined;
}

/** Only the name of a queue's branch tells its pull request: `gh-readonly-queue/BASE/pr-12-SHA`. */
export function queuedPullRequest(queueBranch = ''): number | undefined {
  const [, number] = /\/pr-(\d+)(?:-\w+)?$/.exec(queueBranch) ?? [];
  return number ? Number(number) : undefined;
}

export function readEvent(): WorkflowEvent {
  const pull = context.payload.pull_request;
  const headSha: string = pull?.head.sha ?? context.sha;
  const { owner, repo } = context.repo;
  return {
    name: context.eventName,
    repository: { owner, repo },
    headSha,
    pullRequest: pull && { number: pull.number, baseRef: pull.base.ref, baseSha: pull.base.sha },
    queueBranch: context.payload.merge_group?.head_ref,
    before: startOfChange(),
    restricted: restriction(),
    blobUrl: `${context.serverUrl}/${owner}/${repo}/blob/${headSha}`,
  };
}
