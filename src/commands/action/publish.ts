import { isAbsolute, posix, relative, resolve } from 'node:path';
import * as core from '@actions/core';
import { postCheckRun } from '../../github/check-run.js';
import type { Client } from '../../github/client.js';
import { postComment } from '../../github/comment.js';
import type { WorkflowEvent } from '../../github/event.js';
import { explainFailure, isForbidden, isPersonalToken } from '../../github/failure.js';
import type { Report } from '../../model/report.js';
import { OPTIONS, type Options } from '../../options/table.js';

const REMEDIES = {
  fork: "A fork's token can only read, whatever the workflow grants. For the check run and the comment, add a `workflow_run` workflow with `mode: publish`: see bugbait's docs/workflows.md.",
  dependabot:
    "Dependabot's token can only read, unless the workflow grants `checks: write` and `pull-requests: write` under `permissions`.",
};

/** Relative to the workspace, with `/`; empty for the workspace itself. */
function inWorkspace(folder: string): string {
  const workspace = process.env.GITHUB_WORKSPACE ?? '';
  return relative(workspace, resolve(workspace, folder.replaceAll('\\', '/'))).replaceAll(
    '\\',
    '/',
  );
}

/**
 * GitHub shows only the latest check run of a name, so each folder needs a name of its own. A name
 * that the user chose stays as it is, since a branch rule may require it.
 */
function checkRunName({ checkName, workingDirectory }: Options): string {
  if (checkName !== OPTIONS.checkName.fallback) return checkName;
  const folder = inWorkspace(workingDirectory);
  return folder ? `${checkName} (${folder})` : checkName;
}

/** The same folder, however it was spelt, keeps the same comment. */
function commentKey({ checkName, workingDirectory }: Options): string {
  const given = workingDirectory.replaceAll('\\', '/');
  const inside = inWorkspace(given);
  // Comments that are already posted have keys from relative paths as they were given.
  const folder = isAbsolute(given) && inside.split('/')[0] !== '..' ? inside : given;
  return `${checkName}\n${posix.join(folder, '.')}`;
}

/**
 * Posts the check run and the comment, and tells whether the check run has its first annotations.
 * What cannot be posted becomes one notice, and never changes the verdict.
 */
export async function publish(
  client: Client,
  event: WorkflowEvent,
  options: Options,
  report: Report,
): Promise<boolean> {
  const problems = new Set<string>();
  async function attempt(what: string, permission: string, posting: Promise<void>) {
    try {
      await posting;
    } catch (error) {
      problems.add(
        event.restricted && isForbidden(error) && !isPersonalToken(error)
          ? REMEDIES[event.restricted]
          : `Could not post the ${what}: ${explainFailure(error, permission)}`,
      );
    }
  }

  // It is created with its first annotations, which are the ones that the step would repeat.
  let annotated = false;
  const checkRun = postCheckRun(
    client,
    event,
    checkRunName(options),
    report,
    () => (annotated = true),
  );
  await attempt('check run', '`checks: write`', checkRun);
  if (options.comment) {
    const comment = postComment(client, event, commentKey(options), report);
    await attempt('comment', '`pull-requests: write`', comment);
  }
  if (problems.size > 0) {
    core.notice([...problems, 'The job summary has the report.'].join('\n'), { title: 'bugbait' });
  }
  return annotated;
}
