import { defaultExclude, defineConfig } from 'vitest/config';

/** The artifact client reads the environment once, as it is imported. */
const NEED_FRESH_MODULES = [
  'packages/action-kit/test/carrying.test.ts',
  'packages/simulator/test/artifacts.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['test/restore.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests of the built actions mostly wait, for GitHub's spacing between writes.
    maxWorkers: 4,
    // Otherwise graphql checks each value for a second copy of itself.
    env: { NODE_ENV: 'production' },
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['**/test/**/*.test.ts'],
          exclude: [...defaultExclude, '.build/**', '.cache/**', ...NEED_FRESH_MODULES],
          // Loading the simulator and GitHub's schemas takes longer than most files' tests, so a worker does it once.
          // A module that tests share must therefore add no hook as it is imported: it would reach one file only.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'fresh', include: NEED_FRESH_MODULES } },
    ],
  },
});
