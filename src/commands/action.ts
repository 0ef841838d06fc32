import * as core from '@actions/core';
import { eventChange } from '../github/change.js';
import { connect } from '../github/client.js';
import { readEvent } from '../github/event.js';
import { messageOf } from '../model/errors.js';
import { errorReport, type Report } from '../model/report.js';
import { readOptions, type Options } from '../options/parse.js';
import { failureCommand, workflowCommands } from '../report/annotations.js';
import { renderTerminal } from '../report/terminal.js';
import { publish } from './action-publish.js';
import { runnerHost, setOutputs, withCommandsStopped, writeSummary } from './action-runner.js';
import { cancelOnSignals } from './cancel.js';
import { check } from './check.js';
import { writeReportFiles, type ReportContext } from './report-files.js';

/** The inputs that say where a report goes, even the report that another input is bad. */
const DESTINATION = ['github-token', 'comment', 'check-name', 'working-directory', 'report-dir'];

function readOnly(names: string[]): Options {
  return readOptions('action', (name) => (names.includes(name) ? core.getInput(name) : undefined));
}

function isValid(name: string): boolean {
  try {
    readOnly([name]);
    return true;
  } catch {
    return false;
  }
}

function readInputs(): { options: Options; refusal?: Report } {
  try {
    return { options: readOptions('action', (name) => core.getInput(name)) };
  } catch (error) {
    return { options: readOnly(DESTINATION.filter(isValid)), refusal: errorReport(error) };
  }
}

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

function reachGitHub(options: Options) {
  if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
  const event = readEvent();
  return { event, client: connect(options.githubToken, event.repository) };
}

/** The whole step. Returns its exit code. */
export async function runAction(): Promise<number> {
  const signal = cancelOnSignals();
  const { options, refusal } = readInputs();
  let github: ReturnType<typeof reachGitHub> | undefined;
  const context: ReportContext = {};

  async function findVerdict(): Promise<Report> {
    github = reachGitHub(options);
    context.blobUrl = github.event.blobUrl;
    const readChange = eventChange(github.client, github.event, options.base);
    return refusal ?? check(options, readChange, runnerHost(signal), context);
  }

  const { report, path } = await withCommandsStopped(async () => {
    const saved = save(await findVerdict().catch(errorReport), options.reportDir, context);
    core.info(renderTerminal(saved.report, { all: false, color: !process.env.NO_COLOR }));
    return saved;
  });

  setOutputs(report, path);
  await writeSummary(report, github?.event.blobUrl).catch((error) =>
    core.notice(`Could not write the job summary: ${messageOf(error)}`),
  );
  const annotated = github && (await publish(github.client, github.event, options, report));
  for (const line of annotated ? failureCommand(report) : workflowCommands(report)) core.info(line);
  return report.exitCode;
}
