// The suite's environment. Its own cache folder neither fills nor prunes the developer's.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup() {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'bugbait-suite-')));
  process.env.BUGBAIT_CACHE = folder;
  // Plugins are a third of pytest's start. The tests that need them unset this.
  process.env.PYTEST_DISABLE_PLUGIN_AUTOLOAD = '1';
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
