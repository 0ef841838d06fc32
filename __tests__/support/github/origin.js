// The git side of the GitHub stand-in: a real repository, its test merges and its diffs.
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gitIn } from '../environment.js';

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

/** GitHub does not document where it leaves a patch out. It has been seen just above this. */
const LONGEST_PATCH = 2000;

/** Hosts the commits of the repository `source`, which is only read, in the new `folder`. */
export function createOrigin(source, folder) {
  gitIn(source)('clone', '-q', '--template=', '--shared', '--no-checkout', '.', folder);
  const git = gitIn(folder);
  const commits = new Set();
  function commitOf(name) {
    if (commits.has(name)) return name;
    const commit = git('rev-parse', '--verify', `${name}^{commit}`).trim();
    commits.add(commit);
    return commit;
  }
  const listings = new Map();
  // Like GitHub, it knows no branch by the name `origin/...`.
  git('remote', 'remove', 'origin');

  /** Each file's patch, in the order of the raw listing. One call, since there may be thousands. */
  function patchesOf(from, to) {
    const diffs = git('diff-tree', '-r', '-p', '-M', from, to).split(/^(?=diff --git )/m);
    // A file that changes its type has two diffs under one heading.
    const byHeading = new Map(diffs.map((diff) => [diff.split('\n', 1)[0], diff]));
    return [...byHeading.values()].map((diff) => diff.match(/^@@ [^]*/m)?.[0].replace(/\n$/, ''));
  }

  function describe(header, paths, patch = '') {
    const [, , before, after, letter] = header.split(' ');
    const changes = patch.match(/^[+-]/gm)?.length ?? 0;
    return {
      sha: letter === 'D' ? before : after,
      filename: paths.at(-1),
      previous_filename: paths.length > 1 ? paths[0] : undefined,
      status: STATUSES[letter[0]],
      changes,
      patch: patch && changes <= LONGEST_PATCH ? patch : undefined,
    };
  }

  return {
    commitOf,
    mergeBase: (base, head) => git('merge-base', base, head).trim(),
    blob: (id) => gitIn(folder, 'buffer')('cat-file', 'blob', id),

    /** Points `branch` at a commit of the source repository. */
    push(branch, revision) {
      const commit = gitIn(source)('rev-parse', '--verify', `${revision}^{commit}`).trim();
      git('update-ref', `refs/heads/${branch}`, commit);
      commits.add(commit);
      return commit;
    },

    /** Makes the test merge commit and stores it as `ref`. */
    merge(base, head, ref) {
      git('checkout', '-q', '--force', '--detach', base);
      git('merge', '-q', '--no-ff', '-m', `Merge ${head} into ${base}`, head);
      git('update-ref', ref, 'HEAD');
      return commitOf(ref);
    },

    files(from, to) {
      const key = `${commitOf(from)} ${commitOf(to)}`;
      if (listings.has(key)) return listings.get(key);
      const fields = git('diff-tree', '-r', '-z', '-M', from, to).split('\0').slice(0, -1);
      const patches = patchesOf(from, to);
      const files = [];
      while (fields.length > 0) {
        const header = fields.shift();
        const paths = fields.splice(0, / R\d+$/.test(header) ? 2 : 1);
        files.push(describe(header, paths, patches[files.length]));
      }
      listings.set(key, files);
      return files;
    },

    tree(commit) {
      const lines = git('ls-tree', '-r', '-t', '-z', commit).split('\0').slice(0, -1);
      return lines.map((line) => {
        const [, mode, type, sha, path] = line.match(/^(\d+) (\w+) (\w+)\t([^]*)$/);
        return { path, mode, type, sha };
      });
    },

    /** Does what actions/checkout does. A `depth` of 0 fetches every branch in full. */
    checkout(workspace, ref, { depth = 1, config = {} } = {}) {
      mkdirSync(workspace, { recursive: true });
      const there = gitIn(workspace);
      there('init', '-q', '--template=');
      for (const [name, value] of Object.entries(config)) there('config', name, value);
      there('remote', 'add', 'origin', pathToFileURL(folder).href);
      const local = ref.replace('refs/heads/', 'refs/origin/').replace('refs/', 'refs/remotes/');
      const extent = depth > 0 ? `--depth=${depth}` : '+refs/heads/*:refs/remotes/origin/*';
      there('fetch', '-q', '--no-tags', 'origin', extent, `+${ref}:${local}`);
      there('checkout', '-q', '--force', '--detach', local);
    },
  };
}
