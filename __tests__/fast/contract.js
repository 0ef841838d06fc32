import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { project, ROOT } from '../support/project.js';
import { SCENARIOS, VERDICTS } from './scenarios.js';

/**
 * A project for one runner. `runner` has `language`, `cmd`, optional `files` and `packages`, and
 * `testFile(name, tests)`, which gives `{ path: text }` for a file of `[name, body]` tests. A body
 * sees the module as `code`, and in JavaScript `assert` and `execFileSync`.
 */
export function projectFor(runner, source, testFiles) {
  const tests = Object.entries(testFiles).map(([name, own]) =>
    runner.testFile(name, Object.entries(own)),
  );
  const base = Object.assign(
    { '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\n' },
    runner.files,
    ...tests,
  );
  const repo = project(base, { [SCENARIOS[runner.language].path]: source });
  if (runner.language === 'javascript')
    fs.symlinkSync(runner.packages ?? join(ROOT, 'node_modules'), repo.path('node_modules'));
  return repo;
}

/** What every fast path must do. BUGBAIT_CONTRACT_ENGINE=plain checks the expectations themselves. */
export async function keepsTheContract(runner) {
  const { source, tests, elsewhere } = SCENARIOS[runner.language];
  const repo = projectFor(runner, source, { main: tests, other: elsewhere });
  const engine = process.env.BUGBAIT_CONTRACT_ENGINE ?? 'auto';
  const { report, stderr } = await repo.check([
    '--cmd',
    runner.cmd,
    '--operators',
    'comparison',
    '--engine',
    engine,
  ]);
  expect(
    report.mutants.map((mutant) => [mutant.function, mutant.status]),
    stderr,
  ).toEqual(VERDICTS);
  if (engine === 'plain') return;

  expect(stderr).not.toMatch(/\d because |cannot be kept warm|flaky/);
  // At most those that act on loading, in a subprocess, through a cache or through state left behind.
  expect(Number(/(\d+) mutants? needed/.exec(stderr)?.[1] ?? 0), stderr).toBeLessThanOrEqual(4);
  const named = (name) => report.mutants.find((mutant) => mutant.function === name);
  expect(named('no_difference')).toMatchObject({
    reason: 'no-difference',
    hint: 'no test has price == 100',
  });
  expect(named('not_asserted')).toMatchObject({
    reason: 'not-asserted',
    reachedBy: [expect.stringMatching(/main.*::.*not_asserted/)],
  });
  expect(named('plain').caughtBy).toMatch(/plain/);
  expect(repo.git('status', '--porcelain')).toBe(`?? ${SCENARIOS[runner.language].path}\n`);
}
