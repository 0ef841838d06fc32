// What the GitHub stand-in answers, by operation id, with the limits that GitHub documents.

export class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

/** A 422 that is no fault of the request. */
export class SlowDiff extends Refusal {
  blameless = true;
  constructor(status = 422) {
    const message = 'Server Error: Sorry, this diff is taking too long to generate.';
    super(status, message, { 'retry-after': '0' });
  }
}

/** Thrown to close the connection: with no reply, or `midway` through one that began well. */
export class Hangup extends Error {
  constructor({ midway = false } = {}) {
    super('The connection was closed.');
    this.midway = midway;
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

function checkRunOf({ checkRuns }, { check_run_id }) {
  return found(() => checkRuns.find(({ id }) => id === Number(check_run_id)));
}

/** A reply counts the annotations and does not list them. */
function shown({ annotations, output, ...run }) {
  const { title, summary } = output ?? {};
  return { ...run, output: { title, summary, annotations_count: annotations.length } };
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
      return page(files, request);
    },
  ],
  'repos/compare-commits-with-basehead': [
    'contents: read',
    ({ origin }, { params, query }) => {
      const [base, head] = params.basehead.split('...');
      const sha = found(() => origin.mergeBase(base, head));
      const files = (query.page ?? 1) > 1 ? [] : origin.files(sha, head).slice(0, 300);
      return { merge_base_commit: { sha }, files };
    },
  ],
  'git/get-tree': [
    'contents: read',
    ({ origin, treeLimit }, { params, query }) => {
      const all = found(() => origin.tree(params.tree_sha));
      const tree = query.recursive ? all : all.filter(({ path }) => !path.includes('/'));
      return { tree: tree.slice(0, treeLimit), truncated: tree.length > treeLimit };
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
      return shown(run);
    },
  ],
  'checks/update': [
    'checks: write',
    (state, { params, body }) => {
      const run = checkRunOf(state, params);
      run.annotations.push(...checkOutput(body.output));
      return shown(Object.assign(run, body));
    },
  ],
  'checks/get': ['checks: read', (state, { params }) => shown(checkRunOf(state, params))],
  'checks/list-for-ref': [
    'checks: read',
    ({ checkRuns }, request) => {
      const { check_name, filter } = request.query;
      const all = checkRuns.filter(
        ({ head_sha, name }) => head_sha === request.params.ref && name === (check_name ?? name),
      );
      const latest = new Map(all.map((run) => [run.name, run]));
      const runs = filter === 'all' ? all : [...latest.values()];
      return { total_count: runs.length, check_runs: page(runs.toReversed(), request).map(shown) };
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
