import { expect, onTestFinished } from 'vitest';
import { runJob } from './github/runner.js';
import { startGitHub } from './github/server.js';
import { project, scratch } from './project.js';

/**
 * A repository on the stand-in, with `base` on main and `change` on the branch `feature`.
 * `run` starts a job for the branches as they then are, and fails on a request that GitHub would refuse.
 */
export async function pullRequest(base, change) {
  const repo = project(base);
  repo.git('checkout', '-q', '-b', 'feature');
  repo.commit(change);
  const github = await startGitHub(repo.root, scratch());
  onTestFinished(github.close);

  const event = () => github.pullRequest({ base: 'main', head: 'feature' });
  return {
    ...repo,
    github,
    event,
    head: () => repo.git('rev-parse', 'feature').trim(),
    commitToMain(files) {
      repo.git('checkout', '-q', 'main');
      repo.commit(files);
      repo.git('checkout', '-q', 'feature');
    },
    async run(inputs, options = {}) {
      const job = await runJob(github, options.event ?? event(), { inputs, ...options });
      expect(github.violations).toEqual([]);
      return job;
    },
  };
}

/** The lines that have mutants, each as `file:line`. */
export function mutatedLines(report) {
  return [...new Set(report.mutants.map(({ file, line }) => `${file}:${line}`))];
}
