import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';

const source = (value) => `${'# Settings.\n'.repeat(8)}limit = ${value}\n`;

test("the report files keep the head commit's lines when the merge has moved them", async () => {
  const files = (value) => ({ 'kept.py': source(value), 'moved.py': source(value) });
  const pull = await pullRequest(files(5), files(7));
  pull.commitToMain({ 'moved.py': `# From main.\n${source(5)}` });
  const folder = scratch();
  await pull.run({ cmd: 'exit 0', 'report-dir': folder });

  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const shown = JSON.parse(read('stryker.json')).files;
  expect(shown['kept.py'].source).toBe(source(7));
  expect(shown['moved.py'].source).toBe(`${'\n'.repeat(8)}limit = 7`);
  expect(shown['moved.py'].mutants[0].location.start).toEqual({ line: 9, column: 9 });
  expect(read('report.md')).toContain(`${pull.head()}/moved.py#L9`);
});
