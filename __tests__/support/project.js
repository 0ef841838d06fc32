import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { cleanEnv, gitIn, ROOT } from './environment.js';

export { cleanEnv, ROOT };

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'bugbait-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the bundled command. `done` gives its exit code and output. */
export function startCli(args, { cwd, env, input } = {}) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], {
    cwd,
    env: cleanEnv(env),
  });
  child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, done, output };
}

/** A real git repository with `base` committed on main and `change` written on top, uncommitted. */
export function project(base, change = {}) {
  const root = scratch();
  const path = (name) => join(root, name);
  const git = gitIn(root);
  /** `null` deletes a file. */
  const write = (files) => {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(path(name)), { recursive: true });
      if (content === null) fs.rmSync(path(name));
      else fs.writeFileSync(path(name), content);
    }
  };
  const commit = (files = {}) => {
    write(files);
    git('add', '-A');
    git('commit', '-q', '--allow-empty', '-m', 'change');
  };
  const start = (args = [], options = {}) => startCli(args, { cwd: root, ...options });
  const run = (args, options) => start(args, options).done;
  /** Runs with `--json`; the result also has the parsed `report`. */
  const check = async (args = [], options = {}) => {
    const result = await run([...args, '--json'], options);
    if (!result.stdout) throw new Error(`No report. The log:\n${result.stderr}`);
    // Its times differ from run to run, so it is kept apart.
    const { cost, ...report } = JSON.parse(result.stdout);
    return { ...result, report, cost };
  };
  const read = (name) => fs.readFileSync(path(name), 'utf8');

  git('init', '-q', '--template=', '-b', 'main');
  commit(base);
  write(change);
  return { root, path, git, write, commit, read, start, run, check };
}

/** The mutants with one status, each as `line: original -> mutated`. */
export function withStatus(report, status) {
  return report.mutants
    .filter((mutant) => mutant.status === status)
    .map(({ line, original, mutated }) => `${line}: ${original} -> ${mutated}`);
}
