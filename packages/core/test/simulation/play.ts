/** Plays a history, and lets the fleet come to rest. */
import { HOUR, MINUTE } from '@agent-board/simulator';
import { endRounds, finishChecks, happen } from './events.js';
import type { History, Scene } from './history.js';
import { runAtOnce } from './scheduler.js';
import { Stage } from './stage.js';

/** Longer than any of the poll's timeouts. */
const LONG_ENOUGH = 25 * HOUR;
const MOST_PASSES_TO_REST = 10;

export async function play({ fleet, scenes }: History): Promise<Stage> {
  const stage = new Stage(fleet);
  for (const scene of scenes) await playScene(stage, scene);
  await comeToRest(stage);
  return stage;
}

async function playScene(stage: Stage, scene: Scene): Promise<void> {
  stage.sim.clock.advance(scene.minutesLater * MINUTE);
  endRounds(stage, scene.agents);
  for (const event of scene.before) happen(stage, event);
  const during = scene.during.map((event) => ({ ...event, happen: () => happen(stage, event) }));
  const jobs = scene.passes.map((pass) => stage.jobFor(pass));
  await runAtOnce(stage, jobs, { ...scene, during });
}

/** No more faults and no more people. Machines finish their work, and passes run until one writes nothing. */
export async function comeToRest(stage: Stage, apart = LONG_ENOUGH): Promise<void> {
  for (let passes = 0; passes < MOST_PASSES_TO_REST; passes++) {
    endRounds(stage, 'push-green');
    for (const pr of stage.pullRequests) finishChecks(pr).queue?.land();
    stage.sim.clock.advance(apart);
    const [pass] = await runAtOnce(stage, [stage.jobFor({ is: 'poll' })]);
    if (!pass?.entries.some(({ write }) => write)) return;
  }
}
