/** npm run test:backlog [-- jest's arguments]   drains a backlog through the built actions, with real git */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allBundles } from './build/bundles.js';
import { build } from './build/output.js';
import { JEST, run } from './runner/programs.js';
import { runScript } from './script.js';

const OPTIONS = ['--testMatch=**/test/backlog/*.story.ts', '--testTimeout=900000', '--verbose'];

await runScript(async () => {
  await build(allBundles());
  const scratch = mkdtempSync(join(tmpdir(), 'agent-board-'));
  try {
    run(process.execPath, [...JEST, ...process.argv.slice(2), ...OPTIONS], {
      ...process.env,
      TMPDIR: scratch,
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});
