// Takes a sample pull request through the bundled action, against a stand-in for GitHub.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import colors from 'picocolors';
import { javascript as sample } from '../__tests__/support/discount.js';
import { gitIn } from '../__tests__/support/environment.js';
import { runJob } from '../__tests__/support/github/runner.js';
import { startGitHub } from '../__tests__/support/github/server.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bugbait-demo-')));
const source = join(folder, 'shop');
const git = gitIn(source);

function commit(files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(source, name), content);
  git('add', '-A');
  git('commit', '-q', '-m', 'change');
  return git('rev-parse', 'HEAD').trim();
}

function show(title, text) {
  console.log(`\n${colors.bold(title)}\n\n${text.trimEnd().replace(/^(?=.)/gm, '    ')}`);
}

async function push(github, title, base, head, expectedCode) {
  show(
    title,
    git('diff', '--unified=1', `${head}^`, head).replace(/^(diff|index|new|---) .*\n/gm, ''),
  );
  const job = await runJob(github, github.pullRequest({ base, head }));
  if (job.code !== expectedCode) throw new Error(`The step exited with ${job.code}:\n${job.log}`);

  const { conclusion, annotations } = github.checkRuns.at(-1);
  const listed = annotations.map(
    ({ path, start_line, title, message }) => `${path}:${start_line}  ${title}\n${message}`,
  );
  show(
    `The step exits with ${job.code}. The check run's conclusion is ${conclusion}. Its annotations:`,
    listed.join('\n\n') || 'None.',
  );
  for (const { id, body } of github.comments) show(`Comment ${id} on the pull request:`, body);
}

let github;
try {
  mkdirSync(source);
  git('init', '-q');
  const base = commit(sample.base);
  github = await startGitHub(source, folder);
  await push(
    github,
    '1. A pull request adds a discount, with tests.',
    base,
    commit(sample.weak),
    1,
  );
  await push(github, '2. A push adds the two missing cases.', base, commit(sample.thorough), 0);
} finally {
  await github?.close();
  rmSync(folder, { recursive: true, force: true });
}
