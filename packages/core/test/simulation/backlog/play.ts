/** Plays a history about the backlog. */
import { MINUTE } from '@agent-board/simulator';
import { among } from '../choices.js';
import { runAtOnce, type Job } from '../scheduler.js';
import { beginIssue, happen } from './events.js';
import type { AgentEnding, BacklogHistory, BacklogScene } from './history.js';
import { BacklogStage } from './stage.js';

const HOLES = [
  'userContentEdits',
  'labels',
  'blockedBy',
  'timelineItems',
  'parent',
  'closedByPullRequestsReferences',
];
const MOST_PASSES_TO_REST = 30;

export async function playBacklog({ fleet, scenes, rest }: BacklogHistory): Promise<BacklogStage> {
  const stage = new BacklogStage(fleet);
  for (const issue of fleet.issues) beginIssue(stage, issue);
  for (const scene of scenes) await playScene(stage, scene);
  if (rest) await comeToRest(stage, rest);
  return stage;
}

/** Its passes are further apart than a wall, a claim or a run can last. */
async function comeToRest(stage: BacklogStage, ending: AgentEnding): Promise<void> {
  const quiet = { before: [], during: [], faults: [], turns: [{ pass: 0, requests: 1 }], isCrowded: false };
  const { entries } = stage.journal;
  for (let passes = 0; passes < MOST_PASSES_TO_REST; passes++) {
    const before = entries.length;
    // A poll rightly waits for a run that leaves the queue beside it.
    const hasQueue = stage.agents.open.some(({ check }) => !check);
    await playScene(stage, { ...quiet, endings: [ending], minutesLater: 8 * 60, passes: [{}] });
    if (!hasQueue && !entries.slice(before).some(({ write }) => write)) break;
  }
  stage.hasRested = true;
}

async function playScene(stage: BacklogStage, scene: BacklogScene): Promise<void> {
  const { sim, journal, agents } = stage;
  sim.clock.advance(MINUTE);
  for (const [index, attempt] of agents.working.entries())
    agents.endAgent(attempt, among(scene.endings, index));
  stage.noteChange();
  sim.clock.advance(scene.minutesLater * MINUTE);
  agents.beginScene(scene.isCrowded);
  for (const event of scene.before) happen(stage, event, scene.endings);

  const during = scene.during.map((event) => ({
    ...event,
    happen: () => happen(stage, event, scene.endings),
  }));
  const joining = (): Job[] => {
    if (journal.entries.at(-1)?.write) stage.noteChange();
    return agents.take();
  };
  const jobs = scene.passes.map(({ shard }) => stage.pollJob(shard));
  await runAtOnce({ sim, journal, pullRequests: [], holes: HOLES }, jobs, { ...scene, during, joining });
  agents.endScene();
}
