import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnv, project, ROOT, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--offline', '--no-audit', '--cache', scratch()], {
    cwd,
    env: cleanEnv(),
    encoding: 'utf8',
    stdio: 'pipe',
  });

/** The other grammars are most of the package's bytes. */
const isNeeded = (path) => !/tree-sitter-(?!javascript)\w+\.wasm$/.test(path);

/** npm packs a repository on the way, so this covers a packed file too. */
function gitUrl() {
  const repo = project({});
  for (const name of ['package.json', 'action.yml', 'dist'])
    fs.cpSync(join(ROOT, name), repo.path(name), { recursive: true, filter: isNeeded });
  repo.git('config', 'core.compression', '0');
  repo.commit();
  return `git+file://${repo.root}`;
}

test('installed offline from a git URL, the command does its job', () => {
  const prefix = scratch();
  npm(prefix, 'install', '--global', '--allow-git=all', '--prefix', prefix, gitUrl());
  const cwd = project(...oneMutant('')).root;
  const { status, stdout } = spawnSync(join(prefix, 'bin/bugbait'), CHECK, {
    cwd,
    env: cleanEnv(),
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('MISSED  small.js:2')]);
});
