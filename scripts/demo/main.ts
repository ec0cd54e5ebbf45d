/** npm start   tells the story of one night, with the committed bundles on the simulator */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runScript } from '../script.js';
import { heading, say } from './screen.js';

await runScript(async () => {
  heading('One night with agent-board');
  say('The actions and git are real. GitHub is simulated on this machine, and the agents and their');
  say('costs are scripted, so this needs no token and calls no model.');

  keepTemporaryFilesTogether();
  // The driver reads this as it loads, and would otherwise run .build/, which a fresh clone lacks.
  process.env.AGENT_BOARD_TEST_ROOT ||= process.cwd();
  const { tellStory } = await import('./story.js');
  await tellStory();

  heading('To try it on a repository of yours, read docs/getting-started.md');
});

/** The steps' folders and clones land in one folder, which goes when the process does. */
function keepTemporaryFilesTogether(): void {
  const scratch = mkdtempSync(join(tmpdir(), 'agent-board-demo-'));
  process.env.TMPDIR = scratch;
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  process.on('SIGINT', () => process.exit(130));
}
