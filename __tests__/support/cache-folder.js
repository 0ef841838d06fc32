// Gives the suite a cache folder of its own, so that it neither fills nor prunes the developer's.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup() {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'bugbait-suite-')));
  process.env.BUGBAIT_CACHE = folder;
  return () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
