import { UserError } from '../model/errors.js';
import { gitBytes, tryGit } from '../system/git.js';
import type { Client } from './client.js';

/** Committed files, from the clone when it has them and from GitHub when it does not. */
export interface Blobs {
  idAt(commit: string, path: string): Promise<string>;
  read(id: string): Promise<Buffer>;
}

export function blobsOf({ api, repository }: Client, root: string): Blobs {
  const trees = new Map<string, Map<string, string>>();

  async function treeOf(commit: string): Promise<Map<string, string>> {
    const known = trees.get(commit);
    if (known) return known;
    const { data } = await api.git.getTree({ ...repository, tree_sha: commit, recursive: 'true' });
    const tree = new Map(data.tree.map(({ path, sha }) => [path, sha]));
    trees.set(commit, tree);
    return tree;
  }

  return {
    async idAt(commit, path) {
      const local = await tryGit(root, ['rev-parse', '--verify', '--quiet', `${commit}:${path}`]);
      const id = local ?? (await treeOf(commit)).get(path);
      if (id) return id;
      throw new UserError(
        `GitHub gave neither a diff of \`${path}\` nor its earlier version. Give actions/checkout \`fetch-depth: 0\`.`,
      );
    },
    async read(id) {
      const local = await gitBytes(root, ['cat-file', 'blob', id]);
      if (local) return local;
      const { data } = await api.git.getBlob({ ...repository, file_sha: id });
      return Buffer.from(data.content, 'base64');
    },
  };
}
