import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** What is mutated under packages/core/src, and where under packages/core/test its tests are. */
export const AREAS = {
  poll: {
    code: ['pulls/**', 'formats/trail.ts', 'model/hold.ts', 'poll/schedule.ts'],
    tests: ['pulls', 'poll', 'agreement'],
  },
  lanes: {
    code: ['pulls/lanes/**', 'pulls/rules/lanes.ts'],
    tests: ['pulls/rules/lanes'],
  },
  requests: {
    code: ['supervisor/requests/{rules,validators}/**', 'supervisor/overview/rules/update-*'],
    tests: ['supervisor/requests'],
  },
  health: { code: ['supervisor/health/checks/**'], tests: ['supervisor/health'] },
  gate: {
    code: ['runs/rules/{admission,collaborator-input,pace,pools}.ts'],
    tests: ['runs/rules', 'pulls', 'agreement'],
  },
  inbox: { code: ['poll/inbox/rules/**'], tests: ['poll/inbox'] },
  nudges: { code: ['supervisor/nudges/rules/**'], tests: ['supervisor/nudges'] },
  trigger: { code: ['supervisor/trigger/rules/**'], tests: ['supervisor/trigger'] },
  // Its other tests start git, which takes seconds.
  delivery: {
    code: ['runs/delivery/rules/**', 'runs/rules/assignment.ts', 'runs/tasks/run.ts'],
    tests: ['runs/delivery/rules'],
  },
  board: { code: ['projects/rules/**'], tests: ['projects'] },
};

/** Too slow to run for each mutant. Leaving a test out can only lower the score. */
const SLOW_TESTS = /week|crash|soak|built/;

export function configOf(area) {
  const { code, tests } = AREAS[area];
  const testFiles = readdirSync('packages/core/test', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter(
      (path) =>
        tests.some((start) => path.startsWith(start)) && path.endsWith('.test.ts') && !SLOW_TESTS.test(path),
    )
    .map((path) => `packages/core/test/${path}`);
  return {
    mutate: code.map((pattern) => `packages/core/src/${pattern}`),
    plugins: [fileURLToPath(new URL('runner.js', import.meta.url))],
    testRunner: 'warm',
    warmRunner: { testFiles },
    coverageAnalysis: 'perTest',
    concurrency: 1,
    // A timeout counts as a kill, so a busy machine must not cause one.
    timeoutMS: 60_000,
    incremental: true,
    incrementalFile: `.cache/mutation/${area}.json`,
    tempDirName: '.cache/mutation/sandbox',
    ignorePatterns: ['dist', '.cache', '.build', 'coverage'],
    // Nothing is type-checked here, so Stryker has no tsconfig to rewrite.
    tsconfigFile: 'none',
    disableTypeChecks: false,
    reporters: ['progress', 'html'],
    htmlReporter: { fileName: `.cache/mutation/${area}.html` },
    warnings: { slow: false, unknownOptions: false },
  };
}
