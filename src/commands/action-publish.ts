import { posix } from 'node:path';
import * as core from '@actions/core';
import { postCheckRun } from '../github/check-run.js';
import { explainFailure, statusOf, type Client } from '../github/client.js';
import { postComment } from '../github/comment.js';
import type { WorkflowEvent } from '../github/event.js';
import type { Report } from '../model/report.js';
import type { Options } from '../options/parse.js';

/** The same folder, however it was spelt, keeps the same comment. */
function commentKey({ checkName, workingDirectory }: Options): string {
  return `${checkName}\n${posix.join(workingDirectory.replaceAll('\\', '/'), '.')}`;
}

/**
 * Posts the check run and the comment, and tells whether the check run has the annotations.
 * What cannot be posted becomes one notice, and never changes the verdict.
 */
export async function publish(
  client: Client,
  event: WorkflowEvent,
  options: Options,
  report: Report,
): Promise<boolean> {
  const problems: string[] = [];
  let refused = false;
  async function attempt(what: string, permission: string, posting: Promise<void>) {
    try {
      await posting;
      return true;
    } catch (error) {
      problems.push(`Could not post the ${what}: ${explainFailure(error, permission)}`);
      refused ||= statusOf(error) === 403;
      return false;
    }
  }

  const checkRun = postCheckRun(client, event, options.checkName, report);
  const annotated = await attempt('check run', '`checks: write`', checkRun);
  if (options.comment) {
    const comment = postComment(client, event, commentKey(options), report);
    await attempt('comment', '`pull-requests: write`', comment);
  }
  if (refused) problems.push("A fork's token can only read, whatever the workflow grants.");
  if (problems.length > 0) {
    core.notice([...problems, 'The job summary has the report.'].join('\n'), { title: 'bugbait' });
  }
  return annotated;
}
