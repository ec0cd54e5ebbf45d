/** npm start   runs the built actions against the simulator, as a short story */
import { runScript } from '../script.js';
import { pollStory } from './poll-story.js';
import { chapter, Stage, tell } from './stage.js';
import { supervisorStory } from './supervisor-story.js';

await runScript(async () => {
  chapter('agent-board, in half a minute');
  tell(
    'The actions are the real, built ones. GitHub is simulated on this machine and the agents are scripted,',
    'so this needs no token and calls no model. The pauses are the spacing that GitHub asks of writes.',
  );
  const stage = new Stage();
  await stage.sim.listen();
  try {
    await pollStory(stage);
    await supervisorStory(stage);
  } finally {
    await stage.sim.close();
  }

  chapter('Now preview your own repository. It writes nothing, and takes its token from GH_TOKEN or gh.');
  tell(
    "node packages/cli/dist/index.js poll -R OWNER/REPO --operator YOUR-LOGIN --agents 'Copilot,claude[bot]'",
  );
});
