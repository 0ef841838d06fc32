import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { localChange } from '../../src/changes/local.ts';
import { blobsOf } from '../../src/github/blobs.ts';
import { compareCommits } from '../../src/github/comparison.ts';
import { locateInWorkspace } from '../../src/github/workspace.ts';
import { testModules } from '../../src/mutate/test-modules.ts';

function repository() {
  const root = mkdtempSync(join(tmpdir(), 'bugbait-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const git = (...args) => execFileSync('git', args, { cwd: root });
  git('init', '-q');
  function commit(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    git('add', '-A');
    git('-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-qm', 'x');
  }
  return { root, git, commit };
}

test('a file that a filter stores in another form is compared as the tree holds it', async () => {
  const { root, git, commit } = repository();
  git('config', 'filter.flip.clean', 'git hash-object -w --stdin');
  git('config', 'filter.flip.smudge', 'xargs git cat-file blob');
  const before = 'a = 1\nb = 2\nc = 3\n';
  commit({ '.gitattributes': '*.py filter=flip\n', 'a.py': before });
  commit({ 'a.py': 'a = 1\nb = 2\nc = 4\n' });
  const comparison = await compareCommits({}, root, 'HEAD~', 'HEAD');
  comparison.entries[0].patch = '@@ -1 +1 @@\n-old\n+new';
  for (const { files, bases } of [
    await localChange('HEAD~')(root, () => true),
    await locateInWorkspace(comparison, blobsOf({}, root), root, () => true),
  ]) {
    expect([...files[0].lines]).toEqual([3]);
    expect(bases[0].text).toBe(before);
  }
});

test('a Rust file is test code if only tests declare it', async () => {
  const { root, commit } = repository();
  const forTests = {
    'src/aid/mod.rs': 'mod deep;',
    'src/aid/deep.rs': '',
    'src/real/inline/leaf.rs': '',
    'other/far.rs': '',
    'src/marked/child.rs': '',
  };
  const others = {
    'src/lib.rs': `#[cfg(all(not(miri), test))] pub mod aid; mod real; mod marked;
      #[cfg(any(test, unix))] mod either; #[cfg(not(test))] mod live;
      #[cfg(test)] #[path = "../other/far.rs"] mod near; #[cfg(test)] #[path = "real.rs"] mod again;`,
    'src/real.rs': '#[cfg(test)] mod inline { mod leaf; }',
    'src/marked.rs': '#![cfg(test)]\nmod child;',
    'src/either.rs': '',
    'src/live.rs': '',
  };
  commit({ ...forTests, ...others });
  const found = await testModules(root, Object.keys({ ...forTests, ...others }));
  expect([...found]).toEqual(Object.keys(forTests));
});
