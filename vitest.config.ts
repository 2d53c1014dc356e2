import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// End-to-end tests need the build, a browser, a database server or another program. The rest are quick.
const END_TO_END = 'test/**/*.e2e.test.ts';

export default defineConfig({
  test: {
    // More than the cores, because end-to-end tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    setupFiles: ['test/seed-properties.ts'],
    // A guard against hangs only: speed is measured in the benchmark.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: [END_TO_END], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: [END_TO_END],
          // Browsers and heartbeats can time out on a busy machine. The report marks a test that was retried.
          retry: 1,
          globalSetup: ['test/support/programs.ts'],
        },
      },
    ],
  },
});
