import { createHash } from 'node:crypto';
import { UserError } from '../model/errors.js';
import { gitBytes, gitFields } from '../system/git.js';
import type { Client } from './client.js';

/** Committed files, from the clone when it has them and from GitHub when it does not. */
export interface Blobs {
  /** Each file's blob id, by path. */
  treeOf(commit: string): Promise<Map<string, string>>;
  idAt(commit: string, path: string): Promise<string>;
  read(id: string): Promise<Buffer>;
}

export function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

export function blobsOf({ api, repository }: Client, root: string): Blobs {
  const trees = new Map<string, Map<string, string>>();
  const fetched = new Map<string, Buffer>();

  async function askForFiles(tree_sha: string, prefix = ''): Promise<[string, string][]> {
    const request = { ...repository, tree_sha };
    const { data: deep } = await api.git.getTree({ ...request, recursive: 'true' });
    // GitHub cuts a large tree short, and then has to be asked for each folder.
    const { tree, truncated } = deep.truncated ? (await api.git.getTree(request)).data : deep;
    if (truncated) {
      throw new UserError(
        'A folder has more files than GitHub lists. Give actions/checkout `fetch-depth: 0`.',
      );
    }
    const parts: [string, string][][] = [];
    for (const { type, path, sha } of tree) {
      if (type === 'blob') parts.push([[prefix + path, sha]]);
      if (type === 'tree' && deep.truncated)
        parts.push(await askForFiles(sha, `${prefix}${path}/`));
    }
    return parts.flat();
  }

  async function filesInClone(commit: string): Promise<[string, string][]> {
    const lines = await gitFields(root, ['ls-tree', '-r', '-z', commit]);
    return lines.flatMap((line) => {
      const [, id, path] = /^\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
      return id && path ? [[path, id]] : [];
    });
  }

  async function treeOf(commit: string): Promise<Map<string, string>> {
    const tree =
      trees.get(commit) ?? new Map(await filesInClone(commit).catch(() => askForFiles(commit)));
    trees.set(commit, tree);
    return tree;
  }

  return {
    treeOf,
    async idAt(commit, path) {
      const id = (await treeOf(commit)).get(path);
      if (id) return id;
      throw new UserError(
        `GitHub gave neither a diff of \`${path}\` nor its earlier version. Give actions/checkout \`fetch-depth: 0\`.`,
      );
    },
    async read(id) {
      const local = fetched.get(id) ?? (await gitBytes(root, ['cat-file', 'blob', id]));
      if (local) return local;
      const { data } = await api.git.getBlob({ ...repository, file_sha: id });
      const bytes = Buffer.from(data.content, 'base64');
      fetched.set(id, bytes);
      return bytes;
    },
  };
}
