import fs from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram, quoteWord } from '../../src/system/shell.ts';
import { project, scratch } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';

const CHANGE = { 'a.js': 'exports.limit = 5;\n' };
const CMD = 'node test/check.js';
const ASSERTION = "if (require('../a.js').limit !== 5) process.exit(1);";

/** A test that catches the one mutant, and the environment of each of its runs. */
function recording() {
  const file = join(scratch(), 'runs');
  const check = `require('node:fs').appendFileSync(${JSON.stringify(file)}, JSON.stringify(process.env) + '\\n');`;
  const runs = () => fs.readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);
  return { base: { 'test/check.js': check + ASSERTION }, runs };
}

test("the tests get a run step's variables, and none of the action's own", async () => {
  const { base, runs } = recording();
  const pull = await pullRequest(base, CHANGE);
  const step = {
    GITHUB_TOKEN: pull.github.token,
    NODE_AUTH_TOKEN: pull.github.token,
    STATE_DIR: 'state',
    INPUT_PATH: 'parcels.csv',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'granted',
  };
  const env = { ...step, ACTIONS_RUNTIME_TOKEN: 'a', ACTIONS_RESULTS_URL: 'b' };
  expect((await pull.run({ cmd: CMD }, { env })).outputs.caught).toBe('1');
  for (const seen of runs()) {
    expect(seen).toMatchObject(step);
    const names = Object.keys(seen).filter((name) => /^INPUT_|^ACTIONS_R(UNT|ESU)/.test(name));
    expect(names).toEqual(['INPUT_PATH']);
  }
});

test('the command line has no inputs, so it passes on variables of any name', async () => {
  const { base, runs } = recording();
  const env = { INPUT_CMD: 'a', STATE_DIR: 'b', ACTIONS_RESULTS_URL: 'c' };
  const { report } = await project(base, CHANGE).check(['--cmd', CMD], { env });
  expect(report.caught).toBe(1);
  for (const seen of runs()) expect(seen).toMatchObject(env);
});

test.skipIf(process.platform === 'win32')('no git gets the token, in either step', async () => {
  const pull = await pullRequest({ 'test/check.js': ASSERTION }, CHANGE);
  const tools = scratch();
  const calls = join(tools, 'calls');
  // Not sh, which may drop a name with a dash by itself.
  const git = `#!/usr/bin/env bash\nenv >> ${quoteWord(calls)}\nexec ${quoteWord(findProgram('git'))} "$@"\n`;
  fs.writeFileSync(join(tools, 'git'), git, { mode: 0o755 });
  const env = { PATH: tools + delimiter + process.env.PATH, ACTIONS_RUNTIME_TOKEN: 'for-actions' };
  const job = await pull.run({ cmd: CMD }, { env });
  expect([job.code, job.post().status, pull.github.checkRuns.length]).toEqual([0, 0, 1]);
  const seen = fs.readFileSync(calls, 'utf8');
  expect(seen).toContain('GITHUB_WORKSPACE=');
  expect(seen.match(/.*(stand-in-token|for-actions)$/gm)).toBeNull();
});

test("the tests reach neither the job's log commands nor its files", async () => {
  // What vitest's own GitHub reporter does, and more.
  const check = `const fs = require('node:fs');
console.log('::error file=a.js,line=1::from the tests');
fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, 'from the tests');
fs.appendFileSync(process.env.GITHUB_OUTPUT, 'extra=from the tests\\n');
${ASSERTION}`;
  const pull = await pullRequest({ 'test/check.js': check }, CHANGE);
  const job = await pull.run({ cmd: CMD });
  expect(job).toMatchObject({ code: 0, commands: [], outputs: { caught: '1' } });
  expect(JSON.stringify([job.summary, job.outputs])).not.toContain('from the tests');
});
