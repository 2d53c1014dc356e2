import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/programs.ts'],
    setupFiles: ['test/seed-properties.ts'],
    // A guard against hangs only: speed is measured in the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
