import { expect, test } from 'vitest';
import { pullRequest } from '../support/pull-request.js';

test("the tests see no input and no token, and reach neither the job's log commands nor its files", async () => {
  // What vitest's own GitHub reporter does, and more.
  const check = `const fs = require('node:fs');
const leaked = Object.keys(process.env).filter((name) => /^INPUT_|^ACTIONS_(RUNTIME|ID_TOKEN)/.test(name) || process.env[name].includes('stand-in-token'));
if (leaked.length > 0) throw new Error(leaked.join());
console.log('::error file=a.js,line=1::from the tests');
fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, 'from the tests');
fs.appendFileSync(process.env.GITHUB_OUTPUT, 'extra=from the tests\\n');
if (require('../a.js').limit !== 5) process.exit(1);`;
  const pull = await pullRequest({ 'test/check.js': check }, { 'a.js': 'exports.limit = 5;\n' });
  const env = {
    ACTIONS_RUNTIME_TOKEN: 'a',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'b',
    GH_TOKEN: pull.github.token,
  };
  const job = await pull.run({ cmd: 'node test/check.js' }, { env });
  expect(job).toMatchObject({ code: 0, commands: [], outputs: { caught: '1' } });
  expect(JSON.stringify([job.summary, job.outputs])).not.toContain('from the tests');
});
