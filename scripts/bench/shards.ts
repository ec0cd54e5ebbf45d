import { itemRef } from '@agent-board/core/model/item';
import { Simulator } from '@agent-board/simulator';
import { beforeCaps, buildFleet, SOME_READY } from '../../packages/core/test/poll/large-fleets.js';
import { atMost, reported, type Figure, type Result } from './figure.js';
import { runPoll, undecided, type Pass } from './poll.js';
import { serving, SLOW_GITHUB } from './step.js';

const FLEET = { repositories: 1000, pullRequests: 5000, states: SOME_READY, follow: ['acme/*'] };
const SHARDS = 8;

export async function shards(): Promise<Result[]> {
  const sim = new Simulator(SLOW_GITHUB);
  buildFleet(sim, FLEET);
  const parts: Pass[] = [];
  const whole = await serving(sim, async () => {
    // One after another, as each has a runner of its own.
    for (let index = 1; index <= SHARDS; index++)
      parts.push(await runPoll(sim, { shard: `${index}/${SHARDS}` }));
    return runPoll(sim, { 'max-requests': 2000 });
  });

  const decisions = parts.flatMap(({ report }) => report.decisions);
  const byOneJob = new Set(beforeCaps(whole.report.decisions));
  const differing = beforeCaps(decisions).filter((line) => !byOneJob.has(line));
  return [
    {
      work: 'Poll preview, 1,000 repositories, 5,000 agent pull requests, 238 ready: one job',
      figures: [
        undecided(FLEET, whole.report),
        ...cost([whole]),
        reported('time', whole.seconds, 's'),
        reported('peak memory', whole.megabytes, 'MB'),
      ],
    },
    {
      work: 'The same in eight shards',
      figures: [
        undecided(FLEET, { decisions }),
        atMost(0, 'decided twice', decisions.length - new Set(decisions.map(itemRef)).size),
        atMost(0, 'decided otherwise than by one job, before caps', differing.length),
        ...cost(parts),
        reported('time of the slowest', Math.max(...parts.map(({ seconds }) => seconds)), 's'),
      ],
    },
  ];
}

function cost(passes: Pass[]): Figure[] {
  const requests = passes.flatMap((pass) => pass.requests);
  return [
    reported('requests', requests.length),
    reported('of them REST', requests.filter(({ resource }) => resource === 'core').length),
    reported(
      'GraphQL points',
      passes.reduce((sum, { points }) => sum + points, 0),
    ),
  ];
}
