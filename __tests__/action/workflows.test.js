import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const withActionlint = needing('actionlint -version');

function actionlint(args, input) {
  const { status, stdout, stderr } = spawnSync('actionlint', args, { cwd: ROOT, input });
  return { status, output: `${stdout}${stderr}` };
}

withActionlint("actionlint passes on the repository's workflows", () => {
  const files = readdirSync(join(ROOT, '.github/workflows')).map((name) =>
    join('.github/workflows', name),
  );
  expect(files).not.toEqual([]);
  expect(actionlint(files)).toEqual({ status: 0, output: '' });
});

withActionlint("actionlint passes on the README's workflow", () => {
  const manual = readFileSync(join(ROOT, 'README.md'), 'utf8');
  const [, workflow] = manual.match(/```yaml\n([^]*?)```/);
  expect(actionlint(['-'], workflow)).toEqual({ status: 0, output: '' });
});

withActionlint('actionlint passes on the workflows to paste', () => {
  const page = readFileSync(join(ROOT, 'docs/workflows.md'), 'utf8');
  const workflows = [...page.matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text);
  expect(workflows).toHaveLength(5);
  for (const text of workflows) expect(actionlint(['-'], text)).toEqual({ status: 0, output: '' });
});
