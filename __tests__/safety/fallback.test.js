// Tests that cannot give their verdicts in a copy.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';
import { treeOf } from './support.js';

const CATCH = 'process.exitCode = mutated ? 1 : 0;';

/** A file outside the checkout, which the copy cannot rewrite. */
function outside(name, text) {
  const file = join(scratch(), name);
  fs.writeFileSync(file, text, { mode: 0o755 });
  return file;
}

/** Tests that learn the checkout's path only as they run. */
function loadingTheCheckout(repo) {
  const root = `require('node:fs').readFileSync('${outside('root', repo.root)}', 'utf8')`;
  repo.write({
    'test/check.js': `const mutated = require(${root} + '/small.js').small(1, 1); ${CATCH}`,
  });
  return CHECK;
}

function passingOnlyThere(repo) {
  const root = `fs.readFileSync('${outside('root', repo.root)}', 'utf8')`;
  repo.write({
    'test/check.js': `${repo.read('test/check.js')} if (process.cwd() !== ${root}) process.exit(1);`,
  });
  return CHECK;
}

function throughAScript(repo) {
  return ['--cmd', `sh ${outside('run.sh', `cd ${repo.root} && node test/check.js`)}`];
}

function namedInTheSource(repo) {
  repo.write({ 'small.js': `${repo.read('small.js')}// Lives in ${repo.root}\n` });
  return CHECK;
}

function inAContainer(repo) {
  const mount = outside('mount', repo.root);
  const docker = outside(
    'docker',
    `#!/bin/sh\ncd "$(cat ${dirname(mount)}/m*)" && exec node test/check.js`,
  );
  return ['--cmd', `${docker} exec app test`];
}

test.each([
  ['the tests load small.js from the checkout', loadingTheCheckout],
  ['the tests pass in the checkout, but not in a copy', passingOnlyThere],
  ["run.sh holds the checkout's path", throughAScript],
  ["small.js holds the checkout's path", namedInTheSource],
  ['the tests run in a container', inAContainer],
])('a run goes on in place when %s', async (reason, arrange) => {
  const repo = project(...oneMutant(CATCH));
  const args = arrange(repo);
  const before = treeOf(repo.root);
  const { report } = await repo.check(args);
  expect(report).toMatchObject({
    result: 'passed',
    caught: 1,
    notes: [expect.stringContaining(reason)],
  });
  expect(treeOf(repo.root)).toEqual(before);
});

test('with --isolate that is an error, not a verdict', async () => {
  const repo = project(...oneMutant(CATCH));
  const { code, report } = await repo.check([...loadingTheCheckout(repo), '--isolate']);
  expect([code, report.message]).toEqual([
    2,
    expect.stringMatching(/^Cannot judge in a copy: .*small\.js/),
  ]);
});

test("a log that holds the checkout's path is no reason to leave the copy", async () => {
  const repo = project(...oneMutant(CATCH));
  const log = outside('tests.log', `rootdir: ${repo.root}`);
  const { report } = await repo.check(['--cmd', `node test/check.js ${log}`]);
  expect(report).toMatchObject({ result: 'passed', caught: 1, notes: [] });
});

test('a file that no test loads is unreached, and no reason to leave the copy', async () => {
  const repo = project(...oneMutant(''));
  repo.write({ 'test/check.js': '' });
  const { report } = await repo.check(CHECK);
  expect(report.mutants).toMatchObject([{ status: 'unreached', reason: 'file-not-loaded' }]);
  expect(report.notes.join()).not.toMatch(/checkout/);
});
