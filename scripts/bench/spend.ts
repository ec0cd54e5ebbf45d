import { Simulator } from '@agent-board/simulator';
import { HOME } from '../../packages/core/test/poll/large-fleets.js';
import { buildBusyWeek, type Week } from '../../packages/core/test/runs/spend/busy-week.js';
import { atMost, reported, type Figure, type Result } from './figure.js';
import { runPoll } from './poll.js';
import { serving, SLOW_GITHUB } from './step.js';

export async function spend(): Promise<Result[]> {
  return [
    { work: 'Poll, applying, one round to start, 300 runs in the week', figures: await compare(false) },
    { work: 'The same with an hourly supervisor whose agent is on', figures: await compare(true) },
  ];
}

async function compare(supervisor: boolean): Promise<Figure[]> {
  const without = await countRequests({ supervisor, spend: false });
  const limited = await countRequests({ supervisor, spend: true });
  return [reported('requests without `spend`', without), atMost(10, 'more with `spend`', limited - without)];
}

async function countRequests(week: Week): Promise<number> {
  const sim = new Simulator(SLOW_GITHUB);
  buildBusyWeek(sim, week);
  const { requests } = await serving(sim, () => runPoll(sim, { apply: true }));
  if (sim.repository(HOME).dispatches.length !== 1) throw new Error('The pass did not start its round.');
  return requests.length;
}
