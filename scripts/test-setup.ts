/** npm run test:setup [-- Vitest's arguments]   installs the command, sets up in a browser, and gets a merge */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { withArchive } from './runner/archive.js';
import { run, runOffline, storiesIn } from './runner/programs.js';
import { runScript } from './script.js';

const QUIET = ['--loglevel=error', '--no-audit', '--no-fund'];
const AUTHOR = ['-c', 'user.name=agent-board', '-c', 'user.email=agent-board@example.com'];

await runScript(async () => {
  run('.ci/tools', ['browser']);
  await withArchive((archive, scratch) => {
    const install = (name: string, ...source: string[]): void =>
      run('npm', ['install', '--global', `--prefix=${join(scratch, name)}`, ...QUIET, ...source]);

    run('npm', ['pack', archive, `--pack-destination=${scratch}`, ...QUIET]);
    install('pack', join(scratch, `${manifest.name}-${manifest.version}.tgz`));

    for (const args of [
      ['init', '--quiet'],
      ['add', '--all'],
      ['commit', '--quiet', '--message=All of it'],
    ])
      run('git', ['-C', archive, ...AUTHOR, ...args]);
    install('git', '--install-links', `git+${pathToFileURL(archive).href}`);

    // Only now is the network taken away: for a branch, npm fetches the development dependencies.
    runOffline([process.execPath, ...storiesIn('setup')], {
      PATH: process.env.PATH,
      HOME: scratch,
      TMPDIR: scratch,
      AGENT_BOARD_TEST_ROOT: archive,
      AGENT_BOARD_TEST_PREFIXES: scratch,
    });
  });
});
