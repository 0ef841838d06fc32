import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { project, ROOT, scratch } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { keepsTheContract } from './contract.js';

const runner = {
  language: 'javascript',
  cmd: 'node_modules/.bin/vitest run',
  files: { 'package.json': '{}' },
  testFile: (name, tests) => ({
    [`${name}.test.js`]: `import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { test } from 'vitest';
import code from './code.js';
${tests.map(([title, body]) => `test('${title}', () => { ${body} });`).join('\n')}
`,
  }),
};

test('vitest keeps the contract of a fast path', () => keepsTheContract(runner), 120_000);

const { BUGBAIT_TEST_VITEST5: packages, BUGBAIT_TEST_NODES: nodes = '' } = process.env;
const newNode = [process.execPath, ...nodes.split(delimiter).filter(Boolean)].find(
  (node) => parseInt(execFileSync(node, ['-p', 'process.versions.node'])) >= 22,
);

needing({
  isMet: () => Boolean(packages && newNode),
  lack: 'Node 22 or newer, and a node_modules with vitest 5 in BUGBAIT_TEST_VITEST5',
})('vitest 5 stays warm too', async () => {
  vi.stubEnv('PATH', `${dirname(newNode)}${delimiter}${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  const tests = `import { expect, test } from 'vitest';
import { small, weak } from './code';
test('small', () => { weak(5); expect(small(5)).toBe(false); });`;
  const source =
    'export function small(n: number) { return n < 5; }\nexport function weak(n: number) { return n < 5; }\n';
  const { stderr, verdicts } = await check({ 'code.test.ts': tests }, source, packages);
  expect(stderr).not.toMatch(/\d because |cannot be kept warm|needed the whole command/);
  expect(verdicts).toEqual([
    ['caught', 'code.test.ts::small'],
    ['missed', undefined],
  ]);
});

async function check(files, source, modules = join(ROOT, 'node_modules')) {
  const repo = project(
    { '.gitignore': 'node_modules\n', 'package.json': '{"type":"module"}', ...files },
    { 'code.ts': source },
  );
  fs.symlinkSync(modules, repo.path('node_modules'));
  const { report, stderr } = await repo.check(['--cmd', runner.cmd, '--operators', 'comparison']);
  expect(repo.git('status', '--porcelain')).toBe('?? code.ts\n');
  return { stderr, verdicts: report.mutants.map(({ status, caughtBy }) => [status, caughtBy]) };
}

test('one worker serves projects, pools, TypeScript, setup files and mocks', async () => {
  const projects = JSON.stringify(
    ['threads', 'forks'].map((pool) => ({
      test: {
        name: pool,
        pool,
        environment: pool === 'forks' ? './web.js' : 'node',
        globals: true,
        include: [`${pool}*.test.ts`],
        setupFiles: ['./setup.ts'],
      },
    })),
  );
  const { stderr, verdicts } = await check(
    {
      'vitest.config.js': `export default { test: { projects: ${projects} } };`,
      'web.js': `export default { name: 'web', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };`,
      'setup.ts': 'beforeEach(() => { globalThis.five = 5; });',
      'limit.ts': 'export const limit: number = 9;',
      'threads-mock.test.ts': `import * as code from './code';
vi.mock('./limit', () => ({ limit: 5 }));
describe('mocked', () => { test('limit', () => { vi.useFakeTimers(); process.env.LEAK = '1'; expect(code.mocked(five)).toBe(false); }); });`,
      'threads-real.test.ts': `import * as code from './code';
test('real', () => { expect(process.env.LEAK).toBe(undefined); expect(code.real(9)).toBe(false); });
test('rejects', () => { code.rejects(five); });
test.concurrent('beside', async () => { await null; expect(code.beside(5)).toBe(false); });`,
      'forks.test.ts': `import * as code from './code';
test('loaded', () => { expect(code.loaded).toBe(false); });
test('exits', () => { code.exits(five); });`,
    },
    `import { limit } from './limit';
export function mocked(n: number) { return n < limit; }
export function real(n: number) { return n < limit; }
export function rejects(n: number) { if (n < 5) Promise.reject(new Error('late')); }
export function beside(n: number) { return n < 5; }
export const loaded: boolean = 'ab'.length < 2;
export function exits(n: number) { if (n < 5) process.exit(3); }
`,
  );
  expect(stderr).not.toMatch(/\d because |cannot be kept warm|needed the whole command/);
  expect(verdicts.map(([status]) => status)).toEqual(Array(6).fill('caught'));
  expect(verdicts[0][1]).toBe('threads-mock.test.ts::mocked > limit');
}, 120_000);

test('a pool that cannot be kept warm says so, and gives the same verdict', async () => {
  const { stderr, verdicts } = await check(
    {
      'vitest.config.js': `export default { test: { pool: 'vmThreads', experimentalVmThreads: true, globals: true } };`,
      'code.test.ts': `import { small } from './code'; test('small', () => { expect(small(5)).toBe(false); });`,
    },
    'export function small(n: number) { return n < 5; }\n',
  );
  expect(stderr).toMatch(/cannot be kept warm.*`vmThreads` pool/);
  expect(verdicts).toEqual([['caught', expect.stringContaining('small')]]);
}, 120_000);

test('one run of the suite does for survivors at one site, and for a test that it leaves out', async () => {
  const notes = join(scratch(), 'notes');
  const repo = project(
    {
      '.gitignore': 'node_modules\n',
      'package.json': '{"scripts":{"e2e":"vitest run e2e"}}',
      'unit/code.test.js': `import { both } from '../code.js';\ntest('both', () => void both(5, 5));`,
      'unit/other.test.js': `import fs from 'node:fs';
fs.appendFileSync(${JSON.stringify(notes)}, 'x');
test('slow', () => new Promise((done) => setTimeout(done, 1000)));`,
    },
    {
      'code.js': 'export function both(a, b) { return a < 5 || b < 5; }\n',
      'e2e/new.spec.js': "test('new', () => {});\n",
    },
  );
  fs.symlinkSync(join(ROOT, 'node_modules'), repo.path('node_modules'));
  const cmd = `${runner.cmd} unit --globals`;
  const flags = ['--operators', 'comparison', '--jobs', '1', '--no-changed-tests'];
  const { report, stderr } = await repo.check(['--cmd', cmd, ...flags]);
  expect(report.mutants, stderr).toMatchObject([{ status: 'missed' }, { status: 'missed' }]);
  expect(report.notes.join()).toContain('never ran e2e/new.spec.js');
  expect(fs.readFileSync(notes, 'utf8')).toBe('xx');
});
