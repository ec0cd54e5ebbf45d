import { expect, test } from 'vitest';
import { BOT, HOME } from '../../poll/large-fleets.js';
import { Scene } from '../../scene.js';
import { buildBusyWeek, type Week } from './busy-week.js';

async function pass(week: Week) {
  const scene = new Scene({}, { bot: BOT }).commitSettings();
  buildBusyWeek(scene.sim, week);
  const { errors, spend } = await scene.poll({ from: HOME, run: null });
  expect([errors, scene.sim.repository(HOME).dispatches.length]).toEqual([[], 1]);
  return { requests: scene.sim.requests.length, charged: spend?.weeklyUsd.charged };
}

// 270 notes of $1, 30 runs with none at $5, the pass's own round, and the 13 times that the supervisor's agent woke.
test.each([
  { supervisor: false, more: 7, charged: 425 },
  { supervisor: true, more: 10, charged: 490 },
])(
  'spend adds $more requests to a pass after 300 runs in the week, with a supervisor: $supervisor',
  async ({ supervisor, more, charged }) => {
    const without = await pass({ supervisor, spend: false });

    expect(await pass({ supervisor, spend: true })).toEqual({ requests: without.requests + more, charged });
  },
);
