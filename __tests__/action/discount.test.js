import { execFileSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { go, javascript, python } from '../support/discount.js';
import { cleanEnv, gitIn } from '../support/environment.js';
import { ROOT, withStatus } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';
import { withGo, withPytest } from '../support/toolchains.js';

const others = (process.env.BUGBAIT_TEST_NODES ?? '').split(delimiter).filter(Boolean);
const majorOf = (node) => parseInt(execFileSync(node, ['-p', 'process.versions.node']).toString());
const nodes = new Map([...others, process.execPath].map((node) => [majorOf(node), node]));

test.runIf(process.env.CI)('CI has Node 20 and 24, as itself or in BUGBAIT_TEST_NODES', () => {
  expect([...nodes.keys()]).toEqual(expect.arrayContaining([20, 24]));
});

async function weakThenThorough(sample, options) {
  const { file, line } = sample;
  const pull = await pullRequest(sample.base, sample.weak);
  const { checkRuns, comments } = pull.github;
  pull.event();
  pull.commitToMain(sample.moved);

  const weak = await pull.run({}, options);
  expect(weak.code, weak.log).toBe(1);
  expect(withStatus(weak.report, 'missed')).toEqual(sample.survivors.map((s) => `${line}: ${s}`));
  expect(weak.outputs).toMatchObject({ result: 'missed', missed: '3', unreached: '0' });
  expect(Number(weak.outputs.score)).toBe(weak.report.caught / (weak.report.caught + 3));
  expect(checkRuns).toMatchObject([
    {
      name: 'bugbait report',
      head_sha: pull.head(),
      status: 'completed',
      conclusion: 'failure',
      annotations: Array(2).fill({ path: file, start_line: line, end_line: line }),
    },
  ]);
  expect(checkRuns[0].annotations[1].message).toContain('`>=` -> `>`, `100` -> `101`');
  expect(weak.commands.map(({ name }) => name)).toEqual(['error']);
  expect(comments).toHaveLength(1);
  expect(comments[0].body).toContain(`/blob/${pull.head()}/${file}#L${line})`);
  expect(comments[0].body).toContain(weak.summary);
  expect(weak.summary).toMatch(/^❌ .*3 bugs[^]*^\+ if .*price > 100/m);
  expect(gitIn(weak.workspace)('diff', 'HEAD')).toBe('');

  pull.commit(sample.thorough);
  const thorough = await pull.run({}, options);
  expect(thorough.code, thorough.log).toBe(0);
  expect(thorough.outputs).toMatchObject({ result: 'passed', missed: '0', score: '1' });
  expect(thorough.commands).toEqual([]);
  expect(checkRuns[1]).toMatchObject({
    head_sha: pull.head(),
    conclusion: 'success',
    annotations: [],
  });
  expect(comments).toHaveLength(1);
  expect(comments[0].body).toMatch(/^<!--.*-->\n✅/);
}

describe.each([...nodes])(
  'on Node %i, three survivors under a moved base, then green',
  (_, node) => {
    // Each runner takes one Node. The demo runs node:test on this one.
    if (node === process.execPath)
      withPytest('with pytest', () => weakThenThorough(python, { node }));
    if (node === [...nodes.values()][0])
      withGo('with go test', () => weakThenThorough(go, { node }));
    if (node !== process.execPath)
      test('with node:test', () => {
        const env = { PATH: dirname(node) + delimiter + process.env.PATH };
        return weakThenThorough(javascript, { node, env });
      });
  },
);

test('the demo shows the annotation, and the same comment before and after the fix', () => {
  const env = cleanEnv({ NO_COLOR: '1' });
  const shown = execFileSync(process.execPath, ['scripts/demo.js'], { cwd: ROOT, env }).toString();
  expect(shown).toMatch(
    /shop\.js:4 {2}1 bug [^]*shop\.js:4 {2}2 bugs[^]*(Comment \d+)[^]*❌[^]*\1[^]*✅/,
  );
});
