import * as core from '@actions/core';
import { accept } from '../../findings/accept.js';
import { findingsIn } from '../../findings/index.js';
import { readAcceptances } from '../../github/acceptances.js';
import type { Client } from '../../github/client.js';
import { queuedPullRequest, type WorkflowEvent } from '../../github/event.js';
import { explainFailure } from '../../github/failure.js';
import { findPullRequest, triggeringQueueBranch } from '../../github/workflow-run.js';
import type { Report } from '../../model/report.js';
import { printableLine } from '../../report/printable.js';

async function read(client: Client, event: WorkflowEvent, findings: ReadonlySet<string>) {
  try {
    const number =
      event.pullRequest?.number ??
      queuedPullRequest(event.queueBranch ?? triggeringQueueBranch()) ??
      (await findPullRequest(client))?.number;
    if (!number) return { acceptances: [], notes: [] };
    return await readAcceptances(client, number, findings);
  } catch (error) {
    const cause = explainFailure(error, '`pull-requests: read`');
    return {
      acceptances: [],
      notes: [`Could not look for \`/bugbait accept\` comments: ${cause}`],
    };
  }
}

/** Applies the pull request's `/bugbait accept` comments. If GitHub fails, the findings stand. */
export async function honourComments(
  client: Client,
  event: WorkflowEvent,
  report: Report,
): Promise<Report> {
  const findings = new Set(findingsIn(report).map(({ id }) => id));
  if (findings.size === 0) return report;
  const { acceptances, notes } = await read(client, event, findings);
  for (const note of notes) core.info(printableLine(note));
  return accept({ ...report, notes: [...report.notes, ...notes] }, acceptances);
}
