// Runs bugbait over one part of its own source, in a scratch repository where that part is new.
// Usage: npm run self-check -- PART [bugbait's flags]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cleanEnv, gitIn, ROOT } from '../__tests__/support/environment.js';

/** Only tests that import src/ are named: a mutant never reaches those that start the bundle. */
const PARTS = {
  engine: { source: 'src/engine', tests: '__tests__/engine/pure/' },
  gate: { source: 'src/model/gate.ts', tests: '__tests__/model/gate.test.js' },
  github: { source: 'src/github', tests: '__tests__/github/' },
  journal: { source: 'src/workspace/journal.ts', tests: '__tests__/workspace/journal.test.js' },
};

/** Copies the checkout as it is now, and commits everything but `source`. */
function createRepository(folder, source) {
  const listed = gitIn(ROOT)('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listed.split('\0')) {
    if (!path || path.startsWith('dist/') || !fs.existsSync(join(ROOT, path))) continue;
    fs.cpSync(join(ROOT, path), join(folder, path), { recursive: true, verbatimSymlinks: true });
  }
  const git = gitIn(folder);
  git('init', '-q', '-b', 'main');
  git('add', '--', '.', `:!${source}`);
  git('commit', '-q', '-m', `Everything but ${source}`);
  fs.symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
}

const [name, ...flags] = process.argv.slice(2);
if (!Object.hasOwn(PARTS, name)) {
  console.error(`Name a part: npm run self-check -- ${Object.keys(PARTS).join('|')} [flags]`);
  process.exit(2);
}
const { source, tests } = PARTS[name];
const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'bugbait-self-check-')));
try {
  const cwd = join(folder, 'repository');
  createRepository(cwd, source);
  // A copy, so that the checkout can be rebuilt meanwhile.
  fs.cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  const defaults = ['--base', 'HEAD', '--max', '0', '--cmd', `npx vitest run ${tests}`];
  const child = spawn(process.execPath, [join(folder, 'dist/cli.js'), ...defaults, ...flags], {
    cwd,
    env: cleanEnv(),
    stdio: 'inherit',
  });
  // Stay until bugbait has stopped its tests, so that the folder can be removed.
  process.on('SIGINT', () => {});
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  const [code] = await once(child, 'close');
  process.exitCode = code ?? 2;
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
