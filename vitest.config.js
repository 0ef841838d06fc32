import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.{js,ts}'],
    exclude: ['__tests__/samples/**'],
    globalSetup: '__tests__/support/global-setup.js',
    // End-to-end tests wait for real test runners; no test asserts on speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Tests also wait, so one more worker fills the cores. Yet more would make fast paths fall back.
    maxWorkers: availableParallelism() + 1,
  },
});
