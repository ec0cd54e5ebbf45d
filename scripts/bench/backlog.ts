import { Simulator } from '@agent-board/simulator';
import { fillBacklog } from '../../packages/core/test/poll/backlog/large-backlog.js';
import { buildFleet } from '../../packages/core/test/poll/large-fleets.js';
import { atMost, reported, type Figure, type Result } from './figure.js';
import { runPoll, type Pass } from './poll.js';
import { serving, SLOW_GITHUB } from './step.js';

export async function backlog(): Promise<Result[]> {
  const off = await previewOf(500, {});
  return [
    { work: 'Poll preview, 20 repositories, 500 admitted issues', figures: await added(500, 6, off) },
    { work: 'The same with 5,000', figures: await added(5000, 60, off) },
  ];
}

async function added(issues: number, most: number, off: Pass): Promise<Figure[]> {
  const on = await previewOf(issues, { backlog: {} });
  const { decisions } = on.report;
  const starting = decisions.filter(({ step }) => step === 'implement').length;
  if (starting === 0) throw new Error('The pass would start no issue.');
  const histories = on.requests
    .filter(({ name }) => name === 'IssueHistories')
    .flatMap(({ params }) => Object.values(params).filter((value) => typeof value === 'number'));
  return [
    atMost(0, 'left undecided', issues - decisions.length),
    atMost(most, 'more requests than with no backlog', on.requests.length - off.requests.length),
    reported('more GraphQL points', on.points - off.points),
    atMost(starting, 'issues whose timeline and edits are read', histories.length),
    reported('time', on.seconds, 's'),
    reported('peak memory', on.megabytes, 'MB'),
  ];
}

function previewOf(issues: number, settings: object): Promise<Pass> {
  const sim = new Simulator(SLOW_GITHUB);
  fillBacklog(buildFleet(sim, { repositories: 20, pullRequests: 0, settings }), issues);
  return serving(sim, () => runPoll(sim));
}
