import type { Report } from '../model/report.js';
import { annotationsOf } from '../report/annotations.js';
import { clip } from '../report/markdown-text.js';
import { renderMarkdown } from '../report/markdown.js';
import { headline } from '../report/wording.js';
import { ONCE, type Client } from './client.js';
import type { WorkflowEvent } from './event.js';

const ANNOTATIONS_PER_REQUEST = 50;
const TITLE_BYTES = 255;
const TEXT_BYTES = 64_000;

/** Neutral satisfies a required check, so it is only for gaps that were declared advisory. */
function conclusionOf({ result, exitCode }: Report): 'failure' | 'neutral' | 'success' {
  if (exitCode !== 0) return 'failure';
  return result === 'passed' ? 'success' : 'neutral';
}

/** Creates the check run already completed, so that a killed job cannot leave it in progress. */
export async function postCheckRun(
  { api, repository }: Client,
  event: WorkflowEvent,
  name: string,
  report: Report,
): Promise<void> {
  const title = clip(headline(report).replace(/\s+/g, ' '), TITLE_BYTES);
  const summary = renderMarkdown(report, { limit: TEXT_BYTES, blobUrl: event.blobUrl });
  const unsent = annotationsOf(report).map((annotation) => ({
    path: annotation.file,
    start_line: annotation.line,
    end_line: annotation.endLine,
    annotation_level: 'warning' as const,
    title: clip(annotation.title, TITLE_BYTES),
    message: clip(annotation.message, TEXT_BYTES),
  }));
  const nextOutput = () => ({
    title,
    summary,
    annotations: unsent.splice(0, ANNOTATIONS_PER_REQUEST),
  });

  const { data } = await api.checks.create({
    ...repository,
    ...ONCE,
    name,
    head_sha: event.headSha,
    status: 'completed',
    conclusion: conclusionOf(report),
    output: nextOutput(),
  });
  while (unsent.length > 0) {
    await api.checks.update({
      ...repository,
      ...ONCE,
      check_run_id: data.id,
      output: nextOutput(),
    });
  }
}
