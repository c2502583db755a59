import { defineConfig } from 'vitest/config';
import { cataloguesBeside } from './cabinet/authoring/catalogues.ts';

const IN_BROWSER = 'tests/e2e/**/*.test.ts';

export default defineConfig({
  plugins: [
    {
      name: 'catalogues',
      load: (file) => (file.endsWith('.ftl') ? `export default ${JSON.stringify(cataloguesBeside(file))}` : null),
    },
  ],
  resolve: { tsconfigPaths: true },
  test: {
    // Tests wait for conditions, so generous limits cost nothing on a quick machine and spare a slow one.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    maxWorkers: 2,
    globalSetup: ['tests/support/scratch-root.ts'],
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: [IN_BROWSER] } },
      { extends: true, test: { name: 'e2e', include: [IN_BROWSER] } },
    ],
    setupFiles: ['tests/support/seeded-properties.ts'],
  },
});
