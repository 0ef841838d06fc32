import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const tests = (...names) => names.map((name) => `__tests__/${name}.test.js`);

/** No bundle and no test runner. */
const UNIT = tests(
  '{findings,model,mutate,report,workspace}/*',
  'audit/diagnosis',
  'changed-tests/edits',
  'components/planning',
  'engine/pure/*',
  'manual',
);
/** These need no more than a unit test does, but are slow, so they go with the runners. */
const LONG = tests('engine/pure/chance', 'mutate/long', 'report/files');
/** Each language's own compilers and test runners. */
const RUNNER = tests(
  '{fast,languages,probes,runners}/*',
  'audit/study-runners',
  'changed-tests/runners',
  'components/engines',
);

/** They mock a module, so each needs modules of its own. */
const MOCKING = tests('changed-tests/bound', 'github/{accept,patience}');

const project = (name, settings) => ({ extends: true, test: { name, ...settings } });

export default defineConfig({
  test: {
    globalSetup: '__tests__/support/global-setup.js',
    // End-to-end tests wait for real test runners; no test asserts on speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Tests also wait, so one more worker fills the cores. Yet more would make fast paths fall back.
    maxWorkers: availableParallelism() + 1,
    // Sharing modules, files load each grammar once.
    isolate: false,
    unstubEnvs: true,
    projects: [
      project('unit', { include: UNIT, exclude: LONG }),
      project('runner', { include: [...RUNNER, ...LONG] }),
      project('mocking', { include: MOCKING, isolate: true }),
      // All the rest, so that no new file is left out.
      project('e2e', {
        include: tests('**/*'),
        exclude: [...UNIT, ...RUNNER, ...MOCKING, '**/samples/**'],
      }),
    ],
  },
});
