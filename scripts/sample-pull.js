// A sample repository, behind a stand-in for GitHub, whose pull request goes through the bundled action.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gitIn } from '../__tests__/support/environment.js';
import { runJob } from '../__tests__/support/github/runner.js';
import { startGitHub } from '../__tests__/support/github/server.js';

/** Calls `use` with the stand-in and with `push`, which commits files, runs the job and gives the diff. */
export async function withPullRequest(baseFiles, use) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bugbait-demo-')));
  const source = join(folder, 'shop');
  const git = gitIn(source);

  function commit(files) {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(source, name), content);
    git('add', '-A');
    git('commit', '-q', '-m', 'change');
    return git('rev-parse', 'HEAD').trim();
  }

  let github;
  try {
    mkdirSync(source);
    git('init', '-q');
    const base = commit(baseFiles);
    github = await startGitHub(source, folder);
    return await use(github, async (files, expectedCode) => {
      const head = commit(files);
      const job = await runJob(github, github.pullRequest({ base, head }));
      if (job.code !== expectedCode)
        throw new Error(`The step exited with ${job.code}:\n${job.log}`);
      return git('diff', '--unified=1', `${head}^`, head);
    });
  } finally {
    await github?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
