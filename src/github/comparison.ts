import { UserError } from '../model/errors.js';
import { commitOf, git, gitFields, isShallow, tryGit } from '../system/git.js';
import type { Client } from './client.js';
import type { PullRequest } from './event.js';
import { isDiffRefused, statusOf } from './failure.js';

/** One changed file, as the API describes it. */
export interface Entry {
  filename: string;
  previous_filename?: string;
  status: string;
  /** The blob in the head commit. */
  sha: string | null;
  /** Absent for binaries, pure moves and large diffs, so its absence proves nothing. */
  patch?: string;
}

/** The files that differ between a head commit and its merge base with some base. */
export interface Comparison {
  head: string;
  entries: Entry[];
  /** GitHub stopped listing, so more files than these may differ. */
  cutShort?: boolean;
  /** Set when `head` is a test merge: the commit whose line numbers reviewers see. */
  reviewed?: string;
  /** Asked for only when a patch is missing, since it may cost a request. */
  mergeBase(): Promise<string>;
}

/** The compare endpoint lists no more files than this, and does not say when there are more. */
const COMPARE_FILES = 300;
const PULL_REQUEST_FILES = 3000;

/** A checkout has most branches only under `origin/`. */
async function baseCommit(root: string, base: string): Promise<string | undefined> {
  return (
    (await commitOf(root, base)) ?? commitOf(root, `origin/${base.replace(/^refs\/heads\//, '')}`)
  );
}

/** The merge base, when the clone has the whole history that it takes to be sure of it. */
export async function localMergeBase(
  root: string,
  base: string,
  head: string,
): Promise<string | undefined> {
  const commit = await baseCommit(root, base);
  const found = commit && (await tryGit(root, ['merge-base', commit, head]));
  if (!found) return undefined;
  return found !== commit && (await isShallow(root)) ? undefined : found;
}

async function compareInClone(root: string, mergeBase: string, head: string): Promise<Comparison> {
  const fields = await gitFields(root, ['diff-tree', '-r', '-z', '-M', '-l0', mergeBase, head]);
  const entries: Entry[] = [];
  for (let at = 0; at < fields.length;) {
    const [, , , sha = '', letter = ''] = fields[at++]!.split(' ');
    const previous_filename = letter.startsWith('R') ? fields[at++] : undefined;
    const status = { A: 'added', D: 'removed' }[letter] ?? 'modified';
    entries.push({ filename: fields[at++]!, previous_filename, status, sha });
  }
  return { head, entries, mergeBase: async () => mergeBase };
}

function unlessDiffRefused(error: unknown): undefined {
  if (!isDiffRefused(error)) throw error;
}

async function askToCompare({ api, repository }: Client, root: string, base: string, head: string) {
  // GitHub knows neither the clone's HEAD nor its remote's name.
  const checkedOut = (await commitOf(root, 'HEAD')) ?? head;
  const name =
    (await baseCommit(root, base)) ??
    base
      .replace(/^(refs\/remotes\/)?origin\/|^refs\/heads\//, '')
      .replace(/^HEAD(?=[~^])/, checkedOut);
  const request = { ...repository, basehead: `${name}...${head}`, per_page: 1 };
  try {
    const first = await api.repos.compareCommitsWithBasehead(request).catch(unlessDiffRefused);
    // Only the first page has a diff, and every page names the merge base.
    const { data } = first ?? (await api.repos.compareCommitsWithBasehead({ ...request, page: 2 }));
    const entries = data.files ?? [];
    const cutShort = !first || entries.length >= COMPARE_FILES;
    return { entries, cutShort, mergeBase: data.merge_base_commit.sha };
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    throw new UserError(
      `Neither the clone nor GitHub can compare \`${base}\` with this commit. Set \`base\` to a branch, tag or commit of this repository that shares history with it.`,
    );
  }
}

/** Compares `head` with its merge base with `base`: in the clone if it can, else on GitHub. */
export async function compareCommits(
  client: Client,
  root: string,
  base: string,
  head: string,
): Promise<Comparison> {
  const local = await localMergeBase(root, base, head);
  if (local) return compareInClone(root, local, head);

  const { entries, cutShort, mergeBase } = await askToCompare(client, root, base, head);
  return { head, entries, cutShort, mergeBase: async () => mergeBase };
}

/** The base commit that the test merge was made on. The event's own can lag behind it. */
async function mergedBase(root: string, head: string): Promise<string | undefined> {
  const commit = await git(root, ['cat-file', 'commit', 'HEAD']);
  const parents = [...commit.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]);
  return parents[1] === head ? parents[0] : undefined;
}

/** Two commits for whose trees GitHub need make no diff: the test merge, and the base under it. */
async function compareTestMerge(root: string, base: string, head: string): Promise<Comparison> {
  const merge = (await git(root, ['rev-parse', 'HEAD'])).trim();
  return { head: merge, reviewed: head, entries: [], cutShort: true, mergeBase: async () => base };
}

/** What the pull request's "Files changed" shows, or showed when its head was `head`. */
export async function comparePullRequest(
  client: Client,
  root: string,
  pull: PullRequest,
  head: string,
): Promise<Comparison> {
  const { api, repository } = client;
  const request = { ...repository, pull_number: pull.number };
  const merged = await mergedBase(root, head);
  const base = merged ?? pull.baseSha;
  const withoutList = () =>
    compareCommits(client, root, base, head).catch((error: unknown) => {
      if (!merged || !isDiffRefused(error)) throw error;
      return compareTestMerge(root, merged, head);
    });

  const entries = await api
    .paginate(api.pulls.listFiles, { ...request, per_page: 100 })
    .catch(unlessDiffRefused);
  if (!entries) return withoutList();
  // The list follows the live head and stops at 3,000 files, so see afterwards that it is ours.
  const { data: live } = await api.pulls.get(request);
  const cutShort = live.changed_files !== entries.length || entries.length >= PULL_REQUEST_FILES;
  const trusted = live.head.sha === head && (!cutShort || entries.length === PULL_REQUEST_FILES);
  if (!trusted || (cutShort && (await localMergeBase(root, base, head)))) return withoutList();

  const findMergeBase = async () =>
    (await localMergeBase(root, base, head)) ??
    (await askToCompare(client, root, base, head)).mergeBase;
  let mergeBase: Promise<string> | undefined;
  return { head, entries, cutShort, mergeBase: () => (mergeBase ??= findMergeBase()) };
}
