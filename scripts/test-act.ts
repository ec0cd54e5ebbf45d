/** npm run test:act [-- Vitest's arguments]   runs the workflows under act, against the simulator, on Node 24 */
import { withArchive } from './runner/archive.js';
import { installTools, pathWith, runOffline, storiesIn } from './runner/programs.js';
import { runScript } from './script.js';

await runScript(async () => {
  installTools();
  await withArchive((archive, scratch) => {
    runOffline([process.execPath, ...storiesIn('act')], {
      PATH: pathWith('workflows', 'node-24'),
      HOME: scratch,
      TMPDIR: scratch,
      AGENT_BOARD_TEST_ROOT: archive,
    });
  });
});
