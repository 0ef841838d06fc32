import { localChange } from '../changes/local.js';
import type { ChangeReader } from '../model/change.js';
import { UserError } from '../model/errors.js';
import { commitOf } from '../system/git.js';
import { blobsOf } from './blobs.js';
import type { Client } from './client.js';
import { compareCommits, comparePullRequest, localMergeBase } from './comparison.js';
import type { WorkflowEvent } from './event.js';
import { explainFailure, isDiffRefused, statusOf } from './failure.js';
import { locateInWorkspace, requireCheckedOut } from './workspace.js';

/** The change that a workflow run is about. `base` is the input, which overrides the event. */
export function eventChange(client: Client, event: WorkflowEvent, base?: string): ChangeReader {
  const read: ChangeReader = async (root, wanted) => {
    const blobs = blobsOf(client, root);
    const { pullRequest, headSha } = event;
    if (pullRequest) {
      await requireCheckedOut(root, headSha);
      const comparison = base
        ? await compareCommits(client, root, base, headSha)
        : await comparePullRequest(client, root, pullRequest, headSha);
      const located = await locateInWorkspace(comparison, blobs, root, wanted);
      return { ...located, base: base ?? pullRequest.baseRef };
    }

    const start = base ?? event.before;
    if (!start) return localChange(undefined)(root, wanted);
    const head = (await commitOf(root, 'HEAD')) ?? headSha;
    const mergeBase = await localMergeBase(root, start, head);
    const change = mergeBase
      ? await localChange(mergeBase)(root, wanted)
      : await locateInWorkspace(
          await compareCommits(client, root, start, head),
          blobs,
          root,
          wanted,
        );
    return { ...change, base: start };
  };

  return async (root, wanted) => {
    if (event.name === 'pull_request_target') {
      throw new UserError(
        "bugbait runs a pull request's code, which under `pull_request_target` would get your secrets. Trigger the workflow with `pull_request`.",
      );
    }
    try {
      return await read(root, wanted);
    } catch (error) {
      if (statusOf(error) === undefined) throw error;
      const reason = explainFailure(error, '`contents: read` and `pull-requests: read`');
      const remedy = isDiffRefused(error) ? ' Give actions/checkout `fetch-depth: 0`.' : '';
      throw new UserError(`Could not read the change from GitHub: ${reason}${remedy}`);
    }
  };
}
