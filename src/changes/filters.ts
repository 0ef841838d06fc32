// Git may store a file in another form than the tree holds. Its diffs then count other lines.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attributesOf } from '../system/attributes.js';
import { gitBytes } from '../system/git.js';

/** Those of these paths for which git converts more than line endings. */
export async function convertedAmong(root: string, paths: string[]): Promise<Set<string>> {
  const attributes = await attributesOf(root, paths, ['filter', 'ident', 'working-tree-encoding']);
  return new Set(paths.filter((path) => [...attributes.get(path)!.values()].includes(true)));
}

/** A blob as a checkout would write it to `path`. A filter may refuse one that is older than it. */
export function checkedOut(root: string, path: string, blob: string): Promise<Buffer | undefined> {
  return gitBytes(root, ['cat-file', '--filters', `--path=${path}`, blob]);
}

/** The same for a blob that the clone may lack. Git filters only stored ones, so it gets a store apart. */
export async function convert(root: string, path: string, stored: Buffer): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'bugbait-blob-'));
  try {
    const file = join(folder, 'blob');
    writeFileSync(file, stored);
    const env = { GIT_OBJECT_DIRECTORY: folder };
    const id = await gitBytes(root, ['hash-object', '-w', '--no-filters', '--', file], env);
    const args = ['cat-file', '--filters', `--path=${path}`, String(id).trim()];
    // The filter may read the repository's own objects too.
    const both = { GIT_ALTERNATE_OBJECT_DIRECTORIES: folder };
    return (id && (await gitBytes(root, args, both))) ?? stored;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
