// Git may store a file in another form than the tree holds. Its diffs then count other lines.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attributesOf } from '../system/attributes.js';
import { gitBytes, tryGit } from '../system/git.js';

/** Those of these paths for which git converts more than line endings. */
export async function convertedAmong(root: string, paths: string[]): Promise<Set<string>> {
  const attributes = await attributesOf(root, paths, ['filter', 'ident', 'working-tree-encoding']);
  return new Set(paths.filter((path) => [...attributes.get(path)!.values()].includes(true)));
}

/** A blob as a checkout would write it to `path`. A filter may refuse one that is older than it. */
export function checkedOut(root: string, path: string, blob: string): Promise<Buffer | undefined> {
  return gitBytes(root, ['cat-file', '--filters', `--path=${path}`, blob]);
}

/** The same for a blob that the clone may lack. Git filters only its own, so it gains this one. */
export async function convert(root: string, path: string, stored: Buffer): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'bugbait-blob-'));
  try {
    const file = join(folder, 'blob');
    writeFileSync(file, stored);
    const id = await tryGit(root, ['hash-object', '-w', '--no-filters', '--', file]);
    return (id ? await checkedOut(root, path, id) : undefined) ?? stored;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
