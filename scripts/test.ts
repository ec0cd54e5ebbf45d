/** npm test [-- Vitest's arguments]   builds, runs Vitest, and ends with the line "N passed, N failed" */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allBundles } from './build/bundles.js';
import { build } from './build/output.js';
import { VITEST } from './runner/programs.js';
import { runScript } from './script.js';

interface Results {
  numPassedTests: number;
  numFailedTests: number;
}

await runScript(async () => {
  await build(allBundles());

  // The tests' own temporary folders land in this one, and go with it.
  const scratch = mkdtempSync(join(tmpdir(), 'agent-board-'));
  const resultFile = join(scratch, 'results.json');
  const { status } = spawnSync(
    process.execPath,
    [
      ...VITEST,
      '--reporter=default',
      '--reporter=json',
      `--outputFile=${resultFile}`,
      ...process.argv.slice(2),
    ],
    {
      stdio: 'inherit',
      env: { ...process.env, TMPDIR: scratch },
    },
  );
  process.exitCode = status ?? 1;
  console.log(
    existsSync(resultFile)
      ? tally(JSON.parse(readFileSync(resultFile, 'utf8')) as Results, status === 0)
      : 'Vitest gave no results',
  );
  rmSync(scratch, { recursive: true, force: true });
});

/** A file that does not load, or an uncaught error, fails the run and no test. It must not read as "0 failed". */
function tally({ numPassedTests, numFailedTests }: Results, hasPassed: boolean): string {
  return `${numPassedTests} passed, ${Math.max(numFailedTests, hasPassed ? 0 : 1)} failed`;
}
