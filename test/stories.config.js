// The stories that are too slow for `npm test`, or need more than Node and git. Each folder has a script of its own.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.{act,story}.ts'],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    maxWorkers: 4,
    reporters: ['verbose'],
  },
});
