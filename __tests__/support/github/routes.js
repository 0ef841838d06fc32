// What the GitHub stand-in answers, by operation id, with the limits that GitHub documents.

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function found(lookUp) {
  try {
    const value = lookUp();
    if (value) return value;
  } catch {
    // Git does not know the name.
  }
  throw new Refusal(404, 'Not Found');
}

function limit(what, size, most) {
  if (size > most) throw new Refusal(422, `${what} is over the limit of ${most}`);
}

function page(items, { query, url, headers }) {
  const size = Math.min(query.per_page ?? 30, 100);
  const number = query.page ?? 1;
  if (number * size < items.length) {
    const next = new URL(url);
    next.searchParams.set('page', number + 1);
    headers.link = `<${next}>; rel="next"`;
  }
  return items.slice((number - 1) * size, number * size);
}

function checkOutput({ summary = '', text = '', annotations = [] } = {}) {
  limit('summary', Buffer.byteLength(summary), 65_535);
  limit('text', Buffer.byteLength(text), 65_535);
  limit('annotations', annotations.length, 50);
  for (const annotation of annotations) {
    limit('title', annotation.title?.length ?? 0, 255);
    limit('message', Buffer.byteLength(annotation.message), 65_536);
    limit('start_line', annotation.start_line, annotation.end_line);
    if (annotation.start_column) limit('end_line', annotation.end_line, annotation.start_line);
  }
  return annotations;
}

function pullOf({ pull }, number) {
  return found(() => pull?.number === Number(number) && pull);
}

function pullFiles(state, number) {
  const { base, head } = pullOf(state, number);
  return state.origin.files(state.origin.mergeBase(base.ref, head.sha), head.sha);
}

/** Each route gives the permission that it needs, and how it answers. */
export const ROUTES = {
  'pulls/get': [
    'pull-requests: read',
    (state, { params }) => ({
      ...pullOf(state, params.pull_number),
      changed_files: pullFiles(state, params.pull_number).length,
    }),
  ],
  'pulls/list': [
    'pull-requests: read',
    ({ pull, otherPulls = [] }, request) => {
      const pulls = [...otherPulls, pull].filter((each) => each?.head.label === request.query.head);
      return page(pulls, request);
    },
  ],
  'pulls/list-files': [
    'pull-requests: read',
    (state, request) => {
      const files = pullFiles(state, request.params.pull_number).slice(0, 3000);
      return page(files, request).map((describe) => describe());
    },
  ],
  'repos/compare-commits-with-basehead': [
    'contents: read',
    ({ origin }, { params, query }) => {
      const [base, head] = params.basehead.split('...');
      const sha = found(() => origin.mergeBase(base, head));
      const files = (query.page ?? 1) > 1 ? [] : origin.files(sha, head).slice(0, 300);
      return { merge_base_commit: { sha }, files: files.map((describe) => describe()) };
    },
  ],
  'git/get-tree': [
    'contents: read',
    ({ origin }, { params, query }) => {
      const all = found(() => origin.tree(params.tree_sha));
      const tree = query.recursive ? all : all.filter(({ path }) => !path.includes('/'));
      return { tree: tree.slice(0, 100_000), truncated: tree.length > 100_000 };
    },
  ],
  'git/get-blob': [
    'contents: read',
    ({ origin }, { params }) => {
      const base64 = found(() => origin.blob(params.file_sha)).toString('base64');
      return { encoding: 'base64', content: base64.replace(/.{1,60}/g, '$&\n') };
    },
  ],
  'checks/create': [
    'checks: write',
    ({ origin, checkRuns }, { body }) => {
      found(() => origin.commitOf(body.head_sha));
      if (body.status === 'completed' && !body.conclusion) {
        throw new Refusal(422, 'A completed check run needs a conclusion');
      }
      const run = { ...body, id: checkRuns.length + 1, annotations: [...checkOutput(body.output)] };
      checkRuns.push(run);
      return run;
    },
  ],
  'checks/update': [
    'checks: write',
    ({ checkRuns }, { params, body }) => {
      const run = found(() => checkRuns.find(({ id }) => id === Number(params.check_run_id)));
      run.annotations.push(...checkOutput(body.output));
      return Object.assign(run, body);
    },
  ],
  'issues/list-comments': [
    'pull-requests: read',
    (state, request) => pullOf(state, request.params.issue_number) && page(state.comments, request),
  ],
  'issues/create-comment': [
    'pull-requests: write',
    (state, { params, body }) => {
      pullOf(state, params.issue_number);
      limit('body', body.body.length, 65_536);
      return state.addComment(state.login, body.body);
    },
  ],
  'issues/update-comment': [
    'pull-requests: write',
    ({ comments }, { params, body }) => {
      limit('body', body.body.length, 65_536);
      const comment = found(() => comments.find(({ id }) => id === Number(params.comment_id)));
      return Object.assign(comment, body);
    },
  ],
};
