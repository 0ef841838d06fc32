import { UserError } from '../model/errors.js';
import { commitOf, git, isShallow, tryGit } from '../system/git.js';

export interface Base {
  name: string;
  /** A commit, or the empty tree. */
  sha: string;
}

const DEEPEN = 'Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.';

/** Where HEAD left `ref`. A branch that exists only on origin may be named without it. */
export async function namedBase(root: string, ref: string): Promise<Base> {
  const commit = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
  if (!commit) {
    const remedy = (await isShallow(root))
      ? `The clone is shallow. ${DEEPEN}`
      : 'Check the name, or fetch it.';
    throw new UserError(`base "${ref}" is not a commit in this clone. ${remedy}`);
  }
  const sha = await tryGit(root, ['merge-base', commit, 'HEAD']);
  if (sha) return { name: ref, sha };
  const remedy = (await isShallow(root)) ? `The clone is shallow. ${DEEPEN}` : 'Give another base.';
  throw new UserError(`base "${ref}" and HEAD have no merge base. ${remedy}`);
}

async function emptyTree(root: string): Promise<Base> {
  const nothing = process.platform === 'win32' ? 'NUL' : '/dev/null';
  const sha = (await git(root, ['hash-object', '-t', 'tree', nothing])).trim();
  return { name: 'the empty tree', sha };
}

/** The default branch, here and on origin. Either may lag the other. */
async function defaultBranches(root: string): Promise<string[]> {
  const origin = await tryGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
  const names = [
    ...(origin ? [origin.replace('origin/', '')] : []),
    'main',
    'master',
    'trunk',
    'develop',
  ];
  const format = '--format=%(refname:lstrip=2)';
  const patterns = names.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
  const existing = (await git(root, ['for-each-ref', format, ...patterns])).split('\n');
  const candidates = names.map((name) =>
    [name, `origin/${name}`].filter((ref) => existing.includes(ref)),
  );
  return candidates.find((refs) => refs.length > 0) ?? [];
}

/** The later of the points where HEAD left these branches. */
async function branchPoint(root: string, branches: string[]): Promise<Base | undefined> {
  let latest: Base | undefined;
  for (const name of branches) {
    const sha = await tryGit(root, ['merge-base', name, 'HEAD']);
    if (!sha || sha === latest?.sha) continue;
    const isLater =
      !latest || (await tryGit(root, ['merge-base', '--is-ancestor', latest.sha, sha])) === '';
    if (isLater) latest = { name, sha };
  }
  return latest;
}

/**
 * On a branch, all since it left the default branch. On the default branch, the uncommitted source
 * changes, or else the last commit.
 */
export async function automaticBase(
  root: string,
  hasUncommittedSource: (head: string) => Promise<boolean>,
): Promise<Base> {
  const head = await commitOf(root, 'HEAD');
  if (!head) return emptyTree(root);

  const current = await tryGit(root, ['symbolic-ref', '--quiet', '--short', 'HEAD']);
  const branches = await defaultBranches(root);
  const [trunk] = branches;
  if (trunk && !branches.some((name) => name === current || name === `origin/${current}`)) {
    const left = (await branchPoint(root, branches)) ?? (await namedBase(root, trunk));
    // A detached HEAD in the default branch's history counts as that branch.
    if (current || left.sha !== head) return left;
  }

  if (await hasUncommittedSource(head)) return { name: 'HEAD', sha: head };
  const parent = await commitOf(root, 'HEAD~1');
  if (parent) return { name: 'HEAD~1', sha: parent };
  if (await isShallow(root)) {
    throw new UserError(`This shallow clone has no earlier commit to compare with. ${DEEPEN}`);
  }
  return emptyTree(root);
}
