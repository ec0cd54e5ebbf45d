export default {
  testMatch: ['**/test/**/*.test.ts'],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.build/', '<rootDir>/.cache/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '^.+\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  testTimeout: 60_000,
  // Tests of the built actions mostly wait, for GitHub's spacing between writes.
  maxWorkers: 4,
  // A worker ends with over a gigabyte of loaded modules. Freeing them can outlast jest's half second, which it then
  // reports as a leak.
  workerGracefulExitTimeout: 10_000,
};
