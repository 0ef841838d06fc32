import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';

const BASE = { 'README.md': 'Shop\n' };
const HEADLINE = /^Nothing was assessed\. The changed code in 1 file could not be checked/;

test('source that nothing looked at gets no tick, also when its report is published', async () => {
  const pull = await pullRequest(BASE, { 'lib/post.ex': 'def fee(w), do: w * 3\n' });
  const { checkRuns, comments } = pull.github;
  const event = pull.event();
  const { code, report, log } = await pull.run({ cmd: 'false' });
  expect(code, log).toBe(0);
  const folder = scratch();
  writeFileSync(join(folder, 'report.json'), JSON.stringify(report));
  const published = await pull.run({ mode: 'publish', 'report-dir': folder }, { event });
  expect(published.code, published.log).toBe(0);
  expect(checkRuns.map(({ conclusion }) => conclusion)).toEqual(['neutral', 'neutral']);
  expect(JSON.stringify(checkRuns[1])).toContain('Nothing was assessed. The changed code');
  expect(comments).toHaveLength(1);
  expect(comments[0].body).toMatch(/⚠️.*Nothing was assessed\./);
});

test('an upper-case extension is listed, and documents alone are not', async () => {
  const repo = project(BASE, { 'README.md': 'Shop!\n', 'LOGO.PNG': 'x' });
  expect((await repo.run(['--cmd', 'false'])).stdout).toMatch(/^Nothing to mutate: /);
  repo.write({ 'FEE.PY': 'def fee(weight):\n    return weight * 3\n' });
  const { code, stdout } = await repo.run(['--cmd', 'false']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/FEE\.PY.*its extension is not in lower case/);
  expect(stdout.trim().split('\n').at(-1)).toMatch(HEADLINE);
});
