import { defineConfig } from 'vitest/config';

const SYSTEM_TESTS = '{shared,codegen,desktop,firmware}/**/*.system.test.ts';
const WINDOWS_TESTS = 'desktop/**/*.windows.test.ts';
const patience = { testTimeout: 180_000, hookTimeout: 180_000, expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    // Most of a test's time is spent waiting for another process.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'node',
          include: ['{shared,codegen,desktop,firmware}/**/*.test.ts'],
          exclude: [SYSTEM_TESTS, WINDOWS_TESTS],
          // Its imports have no extensions, which Node alone refuses.
          server: { deps: { inline: ['babylon-mmd'] } },
          ...patience,
        },
      },
      { test: { name: 'windows', include: [WINDOWS_TESTS], ...patience } },
      { test: { name: 'system', include: [SYSTEM_TESTS], ...patience } },
      { test: { name: 'fixtures', include: ['desktop/dev/releases/write-fixtures.ts'], ...patience } },
    ],
  },
});
