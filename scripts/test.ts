/** npm test [-- jest's arguments]   builds, runs jest, and ends with the line "N passed, N failed" */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allBundles } from './build/bundles.js';
import { build } from './build/output.js';
import { JEST } from './runner/programs.js';
import { runScript } from './script.js';

interface Results {
  numPassedTests: number;
  numFailedTests: number;
  /** Test files that did not get as far as their tests. */
  numRuntimeErrorTestSuites: number;
}

await runScript(async () => {
  await build(allBundles());

  // The tests' own temporary folders land in this one, and go with it.
  const scratch = mkdtempSync(join(tmpdir(), 'agent-board-'));
  const resultFile = join(scratch, 'results.json');
  const { status } = spawnSync(
    process.execPath,
    [...JEST, '--json', `--outputFile=${resultFile}`, ...process.argv.slice(2)],
    {
      stdio: 'inherit',
      env: { ...process.env, TMPDIR: scratch },
    },
  );
  process.exitCode = status ?? 1;
  console.log(
    existsSync(resultFile)
      ? tally(JSON.parse(readFileSync(resultFile, 'utf8')) as Results)
      : 'jest gave no results',
  );
  rmSync(scratch, { recursive: true, force: true });
});

function tally({ numPassedTests, numFailedTests, numRuntimeErrorTestSuites }: Results): string {
  return `${numPassedTests} passed, ${numFailedTests + numRuntimeErrorTestSuites} failed`;
}
