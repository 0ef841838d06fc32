import * as core from '@actions/core';
import { eventChange } from '../../github/change.js';
import { connect } from '../../github/client.js';
import { readEvent } from '../../github/event.js';
import { explainFailure } from '../../github/failure.js';
import { aboutTriggeringRun, findPullRequest } from '../../github/workflow-run.js';
import { messageOf } from '../../model/errors.js';
import { asShard, errorReport, type Report } from '../../model/report.js';
import type { Options } from '../../options/table.js';
import { failureCommand, workflowCommands } from '../../report/annotations.js';
import { renderTerminal } from '../../report/terminal.js';
import { honourComments } from './accept.js';
import { readInputs } from './inputs.js';
import { mergeDownloads, mergedFolder } from './merge.js';
import { publish } from './publish.js';
import { runnerHost, setOutputs, withCommandsStopped, writeSummary } from './runner.js';
import type { InputReader } from './step-environment.js';
import { cancelOnSignals } from '../shared/cancel.js';
import { check } from '../check/run.js';
import { writeReportFiles, type ReportContext } from '../shared/report-files.js';

/** A report that cannot be saved where it was asked for is an error, saved in the usual place. */
function save(
  report: Report,
  reportDir?: string,
  context?: ReportContext,
): { report: Report; path: string } {
  try {
    return { report, path: writeReportFiles(report, reportDir, context) };
  } catch (error) {
    if (reportDir !== undefined) return save(errorReport(error, report.base));
    return { report: errorReport(error, report.base), path: '' };
  }
}

function reachGitHub(options: Options, signal: AbortSignal) {
  if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
  const event = options.mode === 'publish' ? aboutTriggeringRun(readEvent()) : readEvent();
  return { event, client: connect(options.githubToken, event.repository, signal) };
}

/** Tells whether the check run has the annotations. */
async function post(
  { client, event }: ReturnType<typeof reachGitHub>,
  options: Options,
  report: Report,
): Promise<boolean> {
  let { pullRequest } = event;
  if (options.mode === 'publish' && options.comment) {
    try {
      pullRequest ??= await findPullRequest(client);
    } catch (error) {
      const cause = explainFailure(error, '`pull-requests: write`');
      core.notice(`Could not find the pull request to comment on: ${cause}`, { title: 'bugbait' });
    }
  }
  return publish(client, { ...event, pullRequest }, options, report);
}

/** The whole step. Returns its exit code. */
export async function runAction(input: InputReader): Promise<number> {
  const signal = cancelOnSignals();
  const { options, refusal } = await readInputs(input);
  const merging = options.mode === 'publish';
  const shard = merging ? undefined : options.shard;
  const reportDir =
    merging && options.reportDir ? mergedFolder(options.reportDir) : options.reportDir;
  let github: ReturnType<typeof reachGitHub> | undefined;
  const context: ReportContext = {};

  async function findVerdict(): Promise<Report> {
    github = reachGitHub(options, signal);
    context.blobUrl = github.event.blobUrl;
    if (refusal) return refusal;
    const { client, event } = github;
    const report = merging
      ? await mergeDownloads(options, event)
      : await check(options, eventChange(client, event, options.base), runnerHost(signal), context);
    // A shard sees only parts of findings, and a cancelled job has no time to spare.
    return shard || signal.aborted ? report : honourComments(client, event, report);
  }

  const { report, path } = await withCommandsStopped(async () => {
    const found = await findVerdict().catch(errorReport);
    const saved = save(
      asShard({ ...found, commit: github?.event.headSha }, shard),
      reportDir,
      context,
    );
    core.info(renderTerminal(saved.report, { all: false, color: !process.env.NO_COLOR }));
    return saved;
  });

  setOutputs(report, path);
  await writeSummary(report, github?.event.blobUrl).catch((error) =>
    core.notice(`Could not write the job summary: ${messageOf(error)}`),
  );
  // A shard leaves its findings to the merging job.
  const quiet = shard || (github && (await post(github, options, report)));
  for (const line of quiet ? failureCommand(report) : workflowCommands(report)) core.info(line);
  return report.exitCode;
}
