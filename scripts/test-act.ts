/** npm run test:act [-- jest's arguments]   runs the workflows under act, against the simulator, on Node 24 */
import { withArchive } from './runner/archive.js';
import { installTools, JEST, pathWith, runOffline } from './runner/programs.js';
import { runScript } from './script.js';

const OPTIONS = ['--testMatch=**/test/act/*.act.ts', '--testTimeout=600000', '--verbose'];

await runScript(async () => {
  installTools();
  await withArchive((archive, scratch) => {
    runOffline([process.execPath, ...JEST, ...process.argv.slice(2), ...OPTIONS], {
      PATH: pathWith('workflows', 'node-24'),
      HOME: scratch,
      TMPDIR: scratch,
      AGENT_BOARD_TEST_ROOT: archive,
    });
  });
});
