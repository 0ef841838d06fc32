import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isRunning } from '../support/processes.js';
import { project, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';

const check = (script, args = [], options = {}) =>
  project(...oneMutant(script)).check([...CHECK, ...args], options);

test('the memory limit counts all processes together, and ends detached ones', async () => {
  const env = { PIDS: join(scratch(), 'pids') };
  const script = `if (mutated) for (let n = 0; n < 3; n++) {
    const hog = 'globalThis.held = Buffer.alloc(100e6, 1); setTimeout(() => {}, 60000)';
    const { pid } = require('child_process').spawn(process.execPath, ['-e', hog], { detached: true });
    fs.appendFileSync(process.env.PIDS, pid + ' ');
  }`;
  const { report } = await check(script, ['--memory-limit', '300MB', '--timeout', '50'], { env });
  expect(report.mutants).toMatchObject([{ status: 'timeout', reason: 'memory' }]);
  expect(fs.readFileSync(env.PIDS, 'utf8').trim().split(' ').filter(isRunning)).toEqual([]);
});

test('a mutant that prints without end is a timeout', async () => {
  const script = `while (mutated) try { fs.writeSync(1, 'x'.repeat(65536)); } catch {}`;
  const { report } = await check(script, ['--timeout', '2']);
  expect(report.mutants).toMatchObject([{ status: 'timeout', reason: 'time' }]);
});

test('tests get no input, and what they leave running is ended', async () => {
  const env = { PIDS: join(scratch(), 'pids') };
  const script = `if (fs.readFileSync(0, 'utf8') || !process.env.CI) process.exit(1);
    const stray = require('child_process').spawn('sleep', ['300'], { detached: true, stdio: 'inherit' });
    stray.unref();
    fs.appendFileSync(process.env.PIDS, stray.pid + ' ');`;
  const { report } = await check(script, [], { env, input: 'typed\n' });
  expect(report.result).toBe('missed');
  expect(fs.readFileSync(env.PIDS, 'utf8').trim().split(' ').filter(isRunning)).toEqual([]);
});

test('a command in watch mode is stopped, with advice', async () => {
  const { code, report } = await check('setInterval(() => {}, 1000);', ['--timeout', '0.3']);
  expect([code, report.message]).toEqual([2, expect.stringMatching(/watch mode/)]);
});
