import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.{js,ts}'],
    exclude: ['__tests__/samples/**'],
    globalSetup: '__tests__/support/cache-folder.js',
    // End-to-end tests wait for real test runners; no test asserts on speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // More workers than cores gain little, and the load makes fast paths fall back.
    maxWorkers: '100%',
  },
});
