import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnv, project, ROOT, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';
import { needing } from '../support/toolchains.js';

const UNTESTED = 'exports.big = (n) => n > 5;\n';

/** What pre-commit needs of this repository, as a commit. */
function published() {
  const repo = project({});
  for (const name of ['.pre-commit-hooks.yaml', 'package.json', 'package-lock.json', 'dist'])
    fs.cpSync(join(ROOT, name), repo.path(name), { recursive: true });
  repo.commit();
  return { repo: repo.root, rev: repo.git('rev-parse', 'HEAD').trim() };
}

needing('pre-commit --version')('pre-commit installs nothing, and it judges the commit', () => {
  const config = { repos: [{ ...published(), hooks: [{ id: 'bugbait', args: CHECK }] }] };
  const guard = 'if (process.env.GIT_INDEX_FILE) process.exit(1);';
  const [base, change] = oneMutant(guard, { '.pre-commit-config.yaml': JSON.stringify(config) });
  const repo = project(base, change);
  // With an empty cache, any download fails.
  const env = cleanEnv({
    PRE_COMMIT_HOME: scratch(),
    npm_config_cache: scratch(),
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  });
  const run = (program, ...args) => {
    const done = spawnSync(program, args, { cwd: repo.root, env, encoding: 'utf8' });
    return { code: done.status, output: done.stdout + done.stderr };
  };
  expect(run('pre-commit', 'install').code).toBe(0);

  repo.git('add', 'small.js');
  const unstaged = {
    'small.js': change['small.js'] + UNTESTED,
    'test/check.js': `${base['test/check.js']}if (mutated) process.exit(1);\n`,
    'draft.js': UNTESTED,
  };
  repo.write(unstaged);
  const refused = run('git', 'commit', '-m', 'without its test');
  expect(refused).toEqual({ code: 1, output: expect.stringMatching(/MISSED +small.js:2/) });
  expect(refused.output).toContain('0/1 caught');
  expect(refused.output).toContain('not in this commit: draft.js.');
  for (const [name, text] of Object.entries(unstaged)) expect(repo.read(name)).toBe(text);

  // Naming the files gives the commit an index of its own, without the staged draft.
  repo.git('reset', '-q');
  repo.write(change);
  repo.git('add', 'draft.js');
  const accepted = run('git', 'commit', '-m', 'with it', 'small.js', 'test/check.js');
  expect(accepted).toEqual({ code: 0, output: expect.stringContaining('1/1 caught') });
  expect(repo.git('status', '--short')).toBe('A  draft.js\n');
});

test('a first commit is judged, and a merge is not', async () => {
  const repo = project(...oneMutant(''));
  const main = repo.git('rev-parse', 'HEAD');
  repo.git('checkout', '-q', '--orphan', 'first');
  repo.git('add', '-A');
  const first = await repo.check(['commit-hook', ...CHECK, '--max', '1']);
  expect(first.report).toMatchObject({ base: 'the empty tree', result: 'missed' });
  repo.write({ '.git/MERGE_HEAD': main });
  const merge = await repo.check(['commit-hook', ...CHECK]);
  expect(merge.report).toMatchObject({ result: 'passed', notes: [expect.stringMatching(/merge/)] });
});
