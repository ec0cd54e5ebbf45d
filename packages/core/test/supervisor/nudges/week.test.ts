import { expect, test } from 'vitest';
import type { Scene } from '../../scene.js';
import { ledgersOf, observations, startedIn, supervised } from '../builders.js';

const PASSES = 7 * 24;
const TIMEOUT = 180_000;

/** A pass an hour. `meanwhile` is what the fleet does before each, in its last five minutes. */
async function week(scene: Scene, meanwhile: (hour: number) => void) {
  const passes = [];
  for (let hour = 0; hour < PASSES; hour++) {
    scene.sim.clock.advance(55 * 60_000);
    meanwhile(hour);
    passes.push(await scene.tick(5));
  }
  return {
    agents: passes.filter(({ act }) => act).length,
    executors: passes.filter(({ execute }) => execute).length,
  };
}

function stalled(): Scene {
  return supervised({ rateLimits: false }).withAgent().withNudges().withStalledPoll();
}

test(
  'a healthy week with sweepHours 0 starts no agent, and writes nothing',
  async () => {
    const scene = stalled();
    const work = (hour: number): void => {
      scene.pollRun();
      if (hour % 24 === 0) scene.open().check('ci');
      if (hour % 24 === 3) scene.app.pullRequests.at(-1)?.approve('operator');
      if (hour % 24 === 4) scene.app.pullRequests.at(-1)?.merge('acme-bot');
    };
    expect(await week(scene, work)).toEqual({ agents: 0, executors: 0 });
    expect([startedIn(scene), scene.nudges.comments, scene.log.comments]).toEqual([[], [], []]);
  },
  TIMEOUT,
);

test('a stalled poll is restarted and verified with no agent', async () => {
  const scene = stalled();
  expect(await scene.tick()).toMatchObject({ act: false, execute: true });
  scene.ops.dispatches[0]?.run.finish();
  expect(await scene.tick()).toMatchObject({ act: false, execute: true });
  expect(await scene.tick(5)).toMatchObject({ act: false, execute: false });

  expect(startedIn(scene)).toEqual(['poll.yml']);
  expect(observations(scene)).toEqual([
    expect.stringContaining('pending verify'),
    expect.stringContaining('no longer seen'),
  ]);
  expect(ledgersOf(scene)[0]?.body).toContain('No incident is open.');
});

test(
  'a poll that stays stalled for a week gets one nudge and one escalation, with nothing carried',
  async () => {
    const scene = stalled();
    // The nudged run never gets a runner, and GitHub cancels it after a day.
    const noRunner = (hour: number): void => {
      scene.carried.health = scene.carried.trigger = {};
      if (hour === 24) scene.ops.dispatches[0]?.run.finish('cancelled');
    };
    await week(scene, noRunner);
    expect(startedIn(scene)).toEqual(['poll.yml']);
    expect(observations(scene)).toEqual([
      expect.stringContaining('pending verify'),
      expect.stringContaining('@operator'),
      // The run that waited is the same trouble, so `runs` called nobody again.
      expect.stringMatching(/^[^@]*runs .*no longer seen[^@]*$/),
    ]);
  },
  TIMEOUT,
);
