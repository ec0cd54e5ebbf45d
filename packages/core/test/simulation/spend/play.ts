/** Plays a history about dollars. */
import { DAY, HOUR, MINUTE, SECOND, type Item } from '@agent-board/simulator';
import { HOLD, OPERATOR } from '../cast.js';
import { among } from '../choices.js';
import { runAtOnce } from '../scheduler.js';
import type { Ending, SpendEvent, SpendHistory, SpendScene } from './history.js';
import type { Attempt } from './runners.js';
import { SpendStage } from './stage.js';

const WINDOWS = { day: DAY, week: 7 * DAY };
const MOST_PASSES_TO_REST = 12;

/** Longer than a wall, a claim or a round can last, and short enough for charges to stay in the day. */
const AT_REST: SpendScene = {
  endings: [{ how: 'pushes', budgets: 0.2, partial: false }],
  later: (8 * HOUR) / MINUTE,
  runners: 'prompt',
  before: [],
  passes: [{ is: 'poll' }],
  turns: [{ pass: 0, requests: 1 }],
  during: [],
  faults: [],
};

export async function playSpend({ fleet, scenes, rests }: SpendHistory): Promise<SpendStage> {
  const stage = new SpendStage(fleet);
  for (const scene of scenes) await playScene(stage, scene);
  if (rests) await comeToRest(stage);
  return stage;
}

async function comeToRest(stage: SpendStage): Promise<void> {
  stage.isResting = true;
  for (let passes = 0; passes < MOST_PASSES_TO_REST; passes++) {
    const { entries } = stage.journal;
    const before = entries.length;
    // A poll rightly waits for a run that leaves the queue beside it.
    const hasQueue = stage.runners.open.some(({ check }) => !check);
    await playScene(stage, AT_REST);
    if (!hasQueue && !entries.slice(before).some(({ write }) => write)) break;
  }
}

async function playScene(stage: SpendStage, scene: SpendScene): Promise<void> {
  const { sim, runners } = stage;
  sim.clock.advance(MINUTE);
  for (const [index, attempt] of runners.open.entries())
    runners.endAgent(attempt, among(scene.endings, index));
  sim.clock.advance(timeUntil(stage, scene.later));
  runners.beginScene(scene.runners);
  for (const event of scene.before) happen(stage, event, scene.endings);
  const during = scene.during.map((event) => ({
    ...event,
    happen: () => happen(stage, event, scene.endings),
  }));
  const jobs = scene.passes.flatMap((pass) => stage.begin(pass));
  const venue = { sim, journal: stage.journal, pullRequests: [] };
  await runAtOnce(venue, jobs, { ...scene, during, joining: runners.take });
  runners.endScene();
}

function timeUntil({ sim, ops }: SpendStage, later: SpendScene['later']): number {
  if (typeof later === 'number') return later * MINUTE;
  const waits = ops.runs.map(({ createdAt }) => createdAt + WINDOWS[later] - 2 * SECOND - sim.clock.now());
  return waits.find((wait) => wait > 0) ?? 0;
}

function happen(stage: SpendStage, { name, on, pool }: SpendEvent, endings: Ending[]): void {
  const { runners, items, pullRequests } = stage;
  const withOne = <T>(all: T[], act: (one: T) => unknown): unknown => all.length > 0 && act(among(all, on));
  const isOver = ({ run, number, ended }: Attempt): boolean => !!ended && number === run.attempt;
  const isHeld = (item: Item): boolean => item.hasLabel(HOLD);
  const events: Record<SpendEvent['name'], () => unknown> = {
    'by-hand': () => stage.startByHand(among(items, on), pool),
    'rerun-all': () => withOne(runners.attempts.filter(isOver), (one) => runners.rerun(one, 'all')),
    'rerun-failed': () => withOne(runners.attempts.filter(isOver), (one) => runners.rerun(one, 'failed')),
    'agent-ends': () => withOne(runners.open, (one) => runners.endAgent(one, among(endings, on))),
    cancel: () => withOne(runners.open, (one) => runners.cancel(one)),
    hold: () => among(pullRequests, on).label(HOLD, OPERATOR),
    lift: () => withOne(pullRequests.filter(isHeld), (pr) => pr.unlabel(HOLD, OPERATOR)),
  };
  events[name]();
}
