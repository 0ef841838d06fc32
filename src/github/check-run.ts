import { randomUUID } from 'node:crypto';
import { isClean, type Report } from '../model/report.js';
import { annotationsOf } from '../report/annotations.js';
import { headline } from '../report/headline.js';
import { clip } from '../report/markdown-text.js';
import { renderMarkdown } from '../report/markdown.js';
import { ONCE, type Client } from './client.js';
import type { WorkflowEvent } from './event.js';

const ANNOTATIONS_PER_REQUEST = 50;
/** The repository's workflows share 1,000 requests an hour, and a fork chooses its report's size. */
const MOST_ANNOTATIONS = 1000;
const TITLE_BYTES = 255;
const TEXT_BYTES = 64_000;

/** Neutral satisfies a required check, so it is only for advisory gaps and unassessed changes. */
function conclusionOf(report: Report): 'failure' | 'neutral' | 'success' {
  if (report.exitCode !== 0) return 'failure';
  return isClean(report) ? 'success' : 'neutral';
}

/** Creates the check run already completed, so that a killed job cannot leave it in progress. */
export async function postCheckRun(
  { api, repository, persist }: Client,
  event: WorkflowEvent,
  name: string,
  report: Report,
  onCreated?: () => void,
): Promise<void> {
  const title = clip(headline(report).replace(/\s+/g, ' '), TITLE_BYTES);
  const annotations = annotationsOf(report);
  let summary = renderMarkdown(report, { limit: TEXT_BYTES, blobUrl: event.blobUrl });
  if (annotations.length > MOST_ANNOTATIONS) {
    summary += `\nOnly the first ${MOST_ANNOTATIONS} of ${annotations.length} annotations are shown.\n`;
  }
  const unsent = annotations.slice(0, MOST_ANNOTATIONS).map((annotation) => ({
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

  const external_id = randomUUID();
  async function findCreated() {
    const request = { ...repository, ref: event.headSha, check_name: name, per_page: 100 };
    const runs = await api.paginate(api.checks.listForRef, { ...request, filter: 'all' });
    return runs.find((run) => run.external_id === external_id);
  }
  const creation = {
    ...repository,
    ...ONCE,
    name,
    external_id,
    head_sha: event.headSha,
    status: 'completed' as const,
    conclusion: conclusionOf(report),
    output: nextOutput(),
  };
  let run: { id: number; output: { annotations_count: number } } = await persist(
    async (again) => (again && (await findCreated())) || (await api.checks.create(creation)).data,
  );

  onCreated?.();
  while (unsent.length > 0) {
    const request = { ...repository, check_run_id: run.id };
    const output = nextOutput();
    const before = run.output.annotations_count;
    run = await persist(async (again) => {
      // An update appends, so the count tells whether the last try arrived.
      const now = again ? (await api.checks.get(request)).data : undefined;
      if (now && now.output.annotations_count > before) return now;
      return (await api.checks.update({ ...request, ...ONCE, output })).data;
    });
  }
}
