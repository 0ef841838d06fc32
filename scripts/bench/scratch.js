import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends `use` an empty folder, and removes it afterwards. */
export async function inScratch(use) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bugbait-bench-')));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
