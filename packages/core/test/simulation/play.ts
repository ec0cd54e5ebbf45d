/** Plays a history, and lets the fleet come to rest. */
import { HOUR, MINUTE } from '@agent-board/simulator';
import { STRANGER } from './cast.js';
import { endRounds, finishChecks, happen } from './events.js';
import type { Event, History, Scene } from './history.js';
import { act, answerThreads, giveEveryCommand, meetNewHeads } from './people/acts.js';
import type { Act } from './people/history.js';
import { postReviews } from './reviews/reviewer.js';
import { runAtOnce } from './scheduler.js';
import { Stage } from './stage.js';

/** Longer than any of the poll's timeouts. */
const LONG_ENOUGH = 25 * HOUR;
const MOST_PASSES_TO_REST = 10;

export async function play({ fleet, scenes }: History): Promise<Stage> {
  const stage = new Stage(fleet);
  for (const scene of scenes) await playScene(stage, scene);
  stage.restedFrom = stage.sim.clock.now();
  // The first pass comes before the commands expire, and the last shows that a stranger's cause no write.
  if (fleet.people) await pollAfter(stage, MINUTE);
  await comeToRest(stage);
  if (fleet.people) {
    giveEveryCommand(stage, STRANGER);
    await pollAfter(stage, MINUTE);
  }
  return stage;
}

function occur(stage: Stage, what: Event | Act): void {
  if ('by' in what) act(stage, what);
  else happen(stage, what);
}

function finishWork(stage: Stage, agents: Scene['agents']): void {
  if (stage.fleet.people) answerThreads(stage, agents);
  postReviews(stage, agents);
  endRounds(stage, agents);
  if (stage.fleet.people) meetNewHeads(stage);
}

/** Says whether the pass wrote anything. */
async function pollAfter(stage: Stage, milliseconds: number): Promise<boolean> {
  stage.sim.clock.advance(milliseconds);
  const [pass] = await runAtOnce(stage, [stage.jobFor({ is: 'poll' })]);
  return pass?.entries.some(({ write }) => write) ?? false;
}

async function playScene(stage: Stage, scene: Scene): Promise<void> {
  stage.sim.clock.advance(scene.minutesLater * MINUTE);
  finishWork(stage, scene.agents);
  for (const event of scene.before) occur(stage, event);
  const during = scene.during.map((event) => ({ ...event, happen: () => occur(stage, event) }));
  const jobs = scene.passes.map((pass) => stage.jobFor(pass));
  await runAtOnce(stage, jobs, { ...scene, during });
}

/** No more faults and no more people. Machines finish their work, and passes run until one writes nothing. */
export async function comeToRest(stage: Stage, apart = LONG_ENOUGH): Promise<void> {
  for (let passes = 0; passes < MOST_PASSES_TO_REST; passes++) {
    finishWork(stage, 'push-green');
    for (const pr of stage.pullRequests) finishChecks(pr).queue?.land();
    if (!(await pollAfter(stage, apart))) return;
  }
}
