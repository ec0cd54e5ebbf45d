/** npm run test:backlog [-- Vitest's arguments]   drains a backlog through the built actions, with real git */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allBundles } from './build/bundles.js';
import { build } from './build/output.js';
import { run, storiesIn } from './runner/programs.js';
import { runScript } from './script.js';

await runScript(async () => {
  await build(allBundles());
  const scratch = mkdtempSync(join(tmpdir(), 'agent-board-'));
  try {
    run(process.execPath, storiesIn('backlog'), {
      ...process.env,
      TMPDIR: scratch,
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});
