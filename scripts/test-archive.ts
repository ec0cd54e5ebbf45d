/** npm run test:archive   runs the actions' own tests on a `git archive` with no node_modules, on Node 20 and 24 */
import { join } from 'node:path';
import { actionFolders } from './actions.js';
import { withArchive } from './runner/archive.js';
import { installTools, run, toolFolder, VITEST } from './runner/programs.js';
import { runScript } from './script.js';

await runScript(async () => {
  installTools();
  const tests = actionFolders().map((folder) => `${folder}/test/`);
  await withArchive((archive, scratch) => {
    for (const tools of ['node-20', 'node-24'] as const) {
      const node = join(toolFolder(tools), 'node');
      run(node, ['--version']);
      run(process.execPath, [...VITEST, ...tests], {
        ...process.env,
        TMPDIR: scratch,
        AGENT_BOARD_TEST_ROOT: archive,
        AGENT_BOARD_TEST_NODE: node,
      });
    }
  });
});
