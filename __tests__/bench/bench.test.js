import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { differences, splitPhases } from '../../scripts/bench/engines.js';
import { javascript } from '../support/discount.js';
import { cleanEnv, project, ROOT, scratch } from '../support/project.js';

test('the benchmark compares the engines, and says why a peer did not run', () => {
  const repo = project(javascript.base);
  repo.commit(javascript.weak);
  const json = join(scratch(), 'results.json');
  const target = ['--checkout', repo.root, '--base', 'HEAD~1', '--cmd', 'node --test'];
  const args = [...target, '--max', '2', '--peers', 'mutmut', '--json', json];
  const run = spawnSync(process.execPath, [join(ROOT, 'scripts/bench/index.js'), ...args], {
    env: cleanEnv(),
    encoding: 'utf8',
  });

  expect(run.status, run.stdout + run.stderr).toBe(0);
  expect(run.stdout).toMatch(/suite run .*\n +engine: plain .*\n +engine: auto /);
  expect(run.stdout).toContain('start-up and planning');
  expect(run.stdout).toContain('No verdict differs.');
  expect(run.stdout).toContain('mutmut could not run. The change has nothing to mutate in its');
  const measured = { tried: 2, cpuSeconds: expect.any(Number), peakMegabytes: expect.any(Number) };
  expect(JSON.parse(readFileSync(json, 'utf8')).results[0].engines).toMatchObject([
    measured,
    measured,
  ]);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('verdicts are compared by id', () => {
  const report = (statuses) => ({
    mutants: Object.entries(statuses).map(([id, status]) => ({ id, status })),
  });
  const plain = report({ a: 'caught', b: 'missed' });
  expect(differences(plain, report({ c: 'missed', b: 'caught', a: 'caught' }))).toMatchObject([
    { id: 'b', statuses: ['missed', 'caught'] },
    { id: 'c', statuses: ['absent', 'missed'] },
  ]);
});

test('each phase lasts until the next, and repeats are summed', () => {
  expect(splitPhases('500 trials\n1500 confirmation\n2000 trials\n', 3)).toEqual({
    'start-up and planning': 0.5,
    trials: 2,
    confirmation: 0.5,
  });
});
