import fs from 'node:fs';
import { join } from 'node:path';
import { until } from '../support/processes.js';
import { project, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';

/** Every entry outside `.git`, with its mode and its bytes, and with `times` its mtime. */
export function treeOf(root, { times = false } = {}, folder = '') {
  const entries = fs.readdirSync(join(root, folder)).filter((name) => name !== '.git');
  return Object.fromEntries(
    entries.flatMap((name) => {
      const path = join(folder, name);
      const stats = fs.lstatSync(join(root, path));
      const facts = `${stats.mode} ${times ? stats.mtimeMs : ''}`;
      if (stats.isDirectory())
        return [[path, facts], ...Object.entries(treeOf(root, { times }, path))];
      const read = stats.isSymbolicLink() ? fs.readlinkSync : fs.readFileSync;
      return [[path, `${facts} ${read(join(root, path), 'latin1')}`]];
    }),
  );
}

export function keptTexts(repo) {
  return fs
    .readdirSync(repo.path('.git/bugbait/kept'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(join(entry.parentPath, entry.name), 'utf8'));
}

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

/** A run that is held up with its mutant in place. */
export async function pausedRun({ script = '', files, args = [] } = {}) {
  const repo = project(...oneMutant(`${script}\n${PAUSE}`, files));
  const before = treeOf(repo.root);
  const { env, reached, pid, open } = gate();
  const { child, done } = repo.start([...CHECK, '--json', '--timeout', '60', ...args], { env });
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
    signal: (name) => (child.kill(name), ended()),
  };
}
