import { expect, test } from '@jest/globals';
import { Supervised } from '../trigger/supervised.js';

const PASSES = 7 * 24;
const TIMEOUT = 180_000;

/** A pass an hour. `meanwhile` is what the fleet does before each, in its last five minutes. */
async function week(fleet: Supervised, meanwhile: (hour: number) => void) {
  const passes = [];
  for (let hour = 0; hour < PASSES; hour++) {
    fleet.sim.clock.advance(55 * 60_000);
    meanwhile(hour);
    passes.push(await fleet.tick(5));
  }
  return {
    agents: passes.filter(({ act }) => act).length,
    executors: passes.filter(({ execute }) => execute).length,
  };
}

function supervised(): Supervised {
  return new Supervised({ rateLimits: false }).withAgent().withNudges().withStalledPoll();
}

test(
  'a healthy week with sweepHours 0 starts no agent, and writes nothing',
  async () => {
    const fleet = supervised();
    const work = (hour: number): void => {
      fleet.pollRun();
      if (hour % 24 === 0) fleet.agentPullRequest().check('ci');
      if (hour % 24 === 3) fleet.app.pullRequests.at(-1)?.approve('operator');
      if (hour % 24 === 4) fleet.app.pullRequests.at(-1)?.merge('acme-bot');
    };
    expect(await week(fleet, work)).toEqual({ agents: 0, executors: 0 });
    expect([fleet.started, fleet.nudgeIssue.comments, fleet.logIssue.comments]).toEqual([[], [], []]);
  },
  TIMEOUT,
);

test('a stalled poll is restarted and verified with no agent', async () => {
  const fleet = supervised();
  expect(await fleet.tick()).toMatchObject({ act: false, execute: true });
  fleet.ops.dispatches[0]?.run.finish();
  expect(await fleet.tick()).toMatchObject({ act: false, execute: true });
  expect(await fleet.tick(5)).toMatchObject({ act: false, execute: false });

  expect(fleet.started).toEqual(['poll.yml']);
  expect(fleet.thread).toEqual([
    expect.stringContaining('pending verify'),
    expect.stringContaining('no longer seen'),
  ]);
  expect(fleet.ledgers[0]?.body).toContain('No incident is open.');
});

test(
  'a poll that stays stalled for a week gets one nudge and one escalation, with nothing carried',
  async () => {
    const fleet = supervised();
    // The nudged run never gets a runner, and GitHub cancels it after a day.
    const noRunner = (hour: number): void => {
      fleet.carried = fleet.times = {};
      if (hour === 24) fleet.ops.dispatches[0]?.run.finish('cancelled');
    };
    await week(fleet, noRunner);
    expect(fleet.started).toEqual(['poll.yml']);
    expect(fleet.thread).toEqual([
      expect.stringContaining('pending verify'),
      expect.stringContaining('@operator'),
    ]);
  },
  TIMEOUT,
);
