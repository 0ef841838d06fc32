import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { isRunning, until } from '../support/processes.js';
import { project, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';

export const IN_PLACE = [...CHECK, '--no-isolate'];

/** Every entry outside `.git`, with its mode and its bytes, and with `times` its mtime. */
export function treeOf(root, { times = false } = {}) {
  const bytes = (path) => Buffer.concat([Buffer.from(root), Buffer.from(`/${path}`, 'latin1')]);
  const below = (folder) =>
    fs.readdirSync(bytes(folder), 'latin1').flatMap((name) => {
      if (name === '.git') return [];
      const path = folder ? `${folder}/${name}` : name;
      const stats = fs.lstatSync(bytes(path));
      const facts = `${stats.mode} ${times ? stats.mtimeMs : ''}`;
      if (stats.isDirectory()) return [[path, facts], ...below(path)];
      const read = stats.isSymbolicLink() ? fs.readlinkSync : fs.readFileSync;
      return [[path, `${facts} ${read(bytes(path), 'latin1')}`]];
    });
  return Object.fromEntries(below(''));
}

/** bugbait's own folder for a checkout. */
export function homeOf({ root }) {
  const name = createHash('sha256').update(root).digest('hex').slice(0, 12);
  return join(process.env.BUGBAIT_CACHE, name);
}

export const copyOf = (repo) => join(homeOf(repo), 'copies/0/fs', repo.root);

export function keptTexts(repo) {
  return fs
    .readdirSync(join(homeOf(repo), 'kept'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(join(entry.parentPath, entry.name), 'utf8'));
}

/** Gives a checkout what exists nowhere else: a stash, a secret, a database, a draft and a package. */
export function liveIn(repo) {
  repo.write({ '.git/info/exclude': '.env\n*.sqlite\nnode_modules\n', 'idea.txt': 'stashed' });
  repo.git('stash', '-qu', '--', 'idea.txt');
  repo.write({
    '.env': 'TOKEN=1',
    'orders.sqlite': 'rows',
    'drafts/letter.txt': 'untracked',
    'node_modules/dep/index.js': 'installed',
  });
  fs.chmodSync(repo.path('.env'), 0o600);
  fs.chmodSync(repo.path('drafts'), 0o750);
}

/** Script text: empties the folder that the tests run in. */
export const EMPTY = `for (const name of fs.readdirSync('.')) fs.rmSync(name, { recursive: true });`;
/** Script text: deletes that folder itself. */
export const UPROOT = `fs.rmSync(process.cwd(), { recursive: true });`;

/** Script text: under the mutant, says so in the file `$GATE`, then waits until that is deleted. */
export const PAUSE = `if (mutated && !fs.existsSync(process.env.GATE + '.used')) {
  fs.writeFileSync(process.env.GATE + '.used', String(process.pid));
  fs.writeFileSync(process.env.GATE, '');
  setInterval(() => fs.existsSync(process.env.GATE) || process.exit(0), 20);
}`;

export function gate() {
  const file = join(scratch(), 'gate');
  return {
    env: { GATE: file, TMPDIR: scratch() },
    reached: () => until(() => fs.existsSync(file)),
    pid: () => Number(fs.readFileSync(`${file}.used`, 'utf8')),
    open: () => fs.rmSync(file),
  };
}

/** Resolves once the watchdog of a killed run has ended its tests and said until when they ran. */
export async function watchdogDone(repo, pid) {
  const lease = join(homeOf(repo), 'lease');
  await until(() => !isRunning(pid) && fs.statSync(lease).size > 0);
  // File times are coarse, and what follows must be later.
  const clock = join(scratch(), 'clock');
  const now = () => (fs.writeFileSync(clock, '.'), fs.statSync(clock).ctimeMs);
  await until(() => now() > fs.statSync(lease).mtimeMs);
}

/** A run that is held up with its mutant planted. */
export async function pausedRun({ script = '', files, args = IN_PLACE, prepare, env: extra } = {}) {
  const repo = project(...oneMutant(`${script}\n${PAUSE}`, files));
  prepare?.(repo);
  const before = treeOf(repo.root);
  const { env: gated, reached, pid, open } = gate();
  const env = { ...gated, ...extra };
  const { child, done } = repo.start([...args, '--json', '--timeout', '60'], { env });
  await Promise.race([reached(), done.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  const ended = async () => {
    const result = await done;
    return { ...result, report: result.stdout && JSON.parse(result.stdout) };
  };
  return {
    repo,
    before,
    env,
    pid: pid(),
    resume: () => (open(), ended()),
    async signal(name) {
      child.kill(name);
      const result = await ended();
      if (name === 'SIGKILL' && args.includes('--no-isolate')) await watchdogDone(repo, pid());
      return result;
    },
  };
}
