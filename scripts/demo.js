// Takes a sample pull request through the bundled action, against a stand-in for GitHub.
import colors from 'picocolors';
import { javascript as sample } from '../__tests__/support/discount.js';
import { withPullRequest } from './sample-pull.js';

function show(title, text) {
  console.log(`\n${colors.bold(title)}\n\n${text.trimEnd().replace(/^(?=.)/gm, '    ')}`);
}

function showPush(github, title, diff, code) {
  show(title, diff.replace(/^(diff|index|new|---) .*\n/gm, ''));
  const { conclusion, annotations } = github.checkRuns.at(-1);
  const listed = annotations.map(
    ({ path, start_line, title, message }) => `${path}:${start_line}  ${title}\n${message}`,
  );
  show(
    `The step exits with ${code}. The check run's conclusion is ${conclusion}. Its annotations:`,
    listed.join('\n\n') || 'None.',
  );
  for (const { id, body } of github.comments) show(`Comment ${id} on the pull request:`, body);
}

await withPullRequest(sample.base, async (github, push) => {
  for (const [title, files, code] of [
    ['1. A pull request adds a discount, with tests.', sample.weak, 1],
    ['2. A push adds the two missing cases.', sample.thorough, 0],
  ]) {
    showPush(github, title, await push(files, code), code);
  }
});
