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
  /** Without a pull request: what the event itself says the change starts from. */
  before?: string;
  /** The address of the head commit's files. */
  blobUrl: string;
}

function startOfChange(): string | undefined {
  const { eventName, payload } = context;
  if (eventName === 'merge_group') return payload.merge_group?.base_sha;
  if (eventName !== 'push') return undefined;
  return payload.created ? payload.repository?.default_branch : payload.before;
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
    before: startOfChange(),
    blobUrl: `${context.serverUrl}/${owner}/${repo}/blob/${headSha}`,
  };
}
