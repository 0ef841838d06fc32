import { expect } from 'vitest';
import { writeProject } from '../../scripts/verdicts/compare.js';
import { gitIn } from '../support/environment.js';
import { scratch, startCli } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { PROJECTS } from './projects.js';

// No test ever checked `tip`. The change fixes `refund` on purpose, and loosens the test of `fee`.
const OLD = [
  ['back', 'refund(9) == 7'],
  ['edge', 'fee(20) == 60'],
  ['runs', 'tip(2) != 99'],
];
const NEW = [
  ['back', 'refund(9) == 6'],
  ['edge', 'fee(20) > 0'],
  ['runs', 'tip(2) != 99'],
];

Object.entries(PROJECTS).forEach(([name, runner], at) => {
  const { needs = 'node --version', files, source, path, tests, linked, cmd } = runner;
  const where = at % 2 ? '--no-isolate' : '--isolate';
  needing(needs)(`${name}, ${where}: finds the loss, and tells the new tests apart`, async () => {
    const cwd = scratch();
    const ignored = { '.gitignore': '__pycache__\ntarget\nCargo.lock\n' };
    writeProject(cwd, {
      base: { ...ignored, ...files, ...source(2), [path]: tests(OLD, 2) },
      change: { ...source(3), [path]: tests(NEW, 3) },
      linked,
    });
    const before = gitIn(cwd)('diff');
    const args = ['--cmd', cmd, '--operators', 'arithmetic', '--json', where];
    const { code, stdout, stderr } = await startCli(args, { cwd }).done;
    const { mutants, newTests } = JSON.parse(stdout);

    const line =
      tests(NEW, 3)
        .split('\n')
        .findIndex((text) => text.includes('> 0')) + 1;
    expect(
      mutants.filter(({ status }) => status !== 'caught'),
      stderr,
    ).toMatchObject([
      {
        original: '*',
        status: 'missed',
        reason: 'test-weakened',
        caughtBefore: expect.stringContaining('edge'),
        weakenedAt: { file: path, line },
      },
    ]);
    expect(newTests.map((one) => `${one.name.slice(-4)} ${one.onBase}`).sort()).toEqual([
      'back fails',
      'edge passes',
    ]);
    expect(code).toBe(1);
    expect(gitIn(cwd)('diff')).toBe(before);
  });
});
