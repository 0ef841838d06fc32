import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { toWords } from '../../src/runners/command/words.ts';
import { fastPath } from '../../src/runners/jest/fast.ts';
import { folder, linkPackages } from '../runners/support.js';
import { project, scratch } from '../support/project.js';
import { keepsTheContract } from './contract.js';

const jest = {
  language: 'javascript',
  cmd: 'node_modules/.bin/jest',
  files: { 'package.json': '{ "jest": { "transform": {} } }' },
  testFile: (name, tests) => ({
    [`${name}.test.js`]: [
      "const assert = require('node:assert');",
      "const { execFileSync } = require('node:child_process');",
      "const code = require('./code.js');",
      ...tests.map(([title, body]) => `test('${title}', () => { ${body} });`),
    ].join('\n'),
  }),
};

test('jest keeps the contract', () => keepsTheContract(jest));

/** The first function's mutant is caught by the test `edge`, and the second's is missed. */
const source = (prefix, type = '') =>
  `${prefix}low = (n${type}) => { return n < 5; };\n${prefix}high = (n${type}) => { return n > 9; };\n`;
const EDGE = 'expect(code.low(5)).toBe(false); code.high(9);';

async function checkWarm(cmd, base, change) {
  const repo = project({ '.gitignore': 'node_modules\n', ...base }, change);
  linkPackages(repo.root);
  const { report, stderr } = await repo.check(['--cmd', cmd, '--operators', 'comparison']);
  expect(stderr).not.toMatch(/\d because |cannot be kept warm|needed the whole command|flaky/);
  return report.mutants.map(({ status, caughtBy, reason }) => `${status} ${caughtBy ?? reason}`);
}

test('jest stays warm with projects, ts-jest, Babel, jsdom, workers and global hooks', async () => {
  const log = join(scratch(), 'hooks');
  const note = (word) => `require('fs').appendFileSync(${JSON.stringify(log)}, '${word} ')`;
  const projects = [
    {
      testMatch: ['**/*.test.ts'],
      transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
      cache: false,
    },
    { testMatch: ['**/*.test.js'], testEnvironment: 'jsdom' },
  ];
  const config = { projects, globalSetup: './up.js', globalTeardown: './down.js' };
  const verdicts = await checkWarm(
    'node_modules/.bin/jest --maxWorkers=2 --workerIdleMemoryLimit=1GB',
    {
      'package.json': JSON.stringify({ jest: config }),
      'tsconfig.json':
        '{ "compilerOptions": { "module": "commonjs", "lib": ["es5"], "types": [] } }',
      // Only a compiler that has parsed the whole project knows its value.
      'limit.d.ts': 'declare const enum Limit { Low = 5 }',
      'up.js': `module.exports = () => { process.env.READY = 'yes'; ${note('up')}; };`,
      'down.js': `module.exports = () => ${note('down')};`,
      'a.test.ts': `/// <reference path="./limit.d.ts" />
        import * as code from './a';
        describe('typed', () => test('edge', () => { ${EDGE.replace('5', 'Limit.Low')} }));`,
      'b.test.js': `const code = require('./b');
        beforeEach(() => expect([process.env.READY, process.argv.length, document.title]).toEqual(['yes', 2, '']));
        test.concurrent('edge', async () => { await null; ${EDGE} });
        test.concurrent('edge', async () => {});`,
    },
    { 'a.ts': source('export const ', ': number'), 'b.js': source('exports.') },
  );
  expect(verdicts).toEqual([
    'caught a.test.ts::typed › edge',
    'missed not-asserted',
    'caught b.test.js::edge',
    'missed not-asserted',
  ]);
  expect(fs.readFileSync(log, 'utf8')).toMatch(/^(up down )+$/);
});

test('jest stays warm with ES modules, and tests see nothing added', async () => {
  const verdicts = await checkWarm(
    'NODE_OPTIONS=--experimental-vm-modules node_modules/.bin/jest',
    {
      'package.json': '{ "type": "module", "jest": { "transform": {} } }',
      'a.test.js': `import * as code from './a.js';
        test('edge', () => {
          expect([process.argv.length, process.env.NODE_OPTIONS]).toEqual([2, '--experimental-vm-modules']);
          ${EDGE}
        });`,
    },
    { 'a.js': source('export const ') },
  );
  expect(verdicts).toEqual(['caught a.test.js::edge', 'missed not-asserted']);
});

test('a file by itself is forced to end only where the command has workers, which jest ends', () => {
  const root = fs.realpathSync(folder({ ...jest.files, 'a.test.js': "test('a', () => {});" }));
  linkPackages(root);
  const isForced = (flag) => {
    const command = `node_modules/.bin/jest ${flag}`;
    const call = { prelude: [], wrapper: [], program: toWords('jest'), args: [], env: {} };
    const NODE_OPTIONS = `--require "${resolve('src/runners/jest/preload.cjs')}"`;
    const path = fastPath(call, { command, cwd: root, env: {} }, { NODE_OPTIONS });
    const env = { ...process.env, ...path.keeping(scratch()).env };
    execSync(command, { cwd: root, env, stdio: 'ignore' });
    const [launch] = path.narrowed({ tests: [join(root, 'a.test.js')], whole: true, fresh: false });
    return launch.command.includes('--forceExit');
  };
  expect(['-i', '--workerIdleMemoryLimit=1GB'].map(isForced)).toEqual([false, true]);
});
