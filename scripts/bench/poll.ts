import type { PollReport } from '@agent-board/core/poll/report';
import { Simulator, type RequestRecord } from '@agent-board/simulator';
import type { ActionOptions } from '../../packages/action-kit/test/built.js';
import {
  ASKING_PEOPLE,
  BOT,
  buildFleet,
  buildFleetWithEveryOption,
  DISCUSSED,
  HOME,
  type Shape,
} from '../../packages/core/test/poll/large-fleets.js';
import { readSerially } from './baseline.js';
import { atMost, median, reported, type Figure, type Result } from './figure.js';
import { runStep, serving, SLOW_GITHUB, type Step } from './step.js';

const BUSY: Shape = { repositories: 20, pullRequests: 200 };
const TEN_TIMES: Shape = { repositories: 20, pullRequests: 2000 };
const TIMED_PASSES = 3;

export type Pass = Step & { report: PollReport };

export async function runPoll(sim: Simulator, inputs: ActionOptions['inputs'] = {}): Promise<Pass> {
  const step = await runStep(sim, sim.repository(HOME), 'poll', { token: sim.token(BOT), ...inputs });
  return { ...step, report: JSON.parse(step.reportText) as PollReport };
}

export async function idle(): Promise<Result[]> {
  const { requests } = await onePass({ repositories: 50, pullRequests: 0 }, { apply: true });
  const work = 'Poll, applying, 50 repositories, no agent pull request';
  return [{ work, figures: [atMost(3, 'requests', requests.length)] }];
}

export async function preview(): Promise<Result[]> {
  const plain = await baseline(BUSY);
  const busy = await timedPass(BUSY);
  const asking = await onePass({ ...BUSY, states: DISCUSSED, settings: ASKING_PEOPLE });
  const large = await timedPass(TEN_TIMES);
  return [
    {
      work: 'Baseline, 20 repositories, 200 agent pull requests',
      figures: [reported('requests', plain.requests), reported('time', plain.seconds, 's')],
    },
    {
      work: 'Poll preview of the same, none ready',
      figures: [
        atMost(12, 'requests', busy.requests.length),
        atMost(25, 'GraphQL points', busy.points),
        atMost(plain.seconds / 10, 'time', busy.seconds, 's'),
      ],
    },
    {
      work: 'The same with every option for people on, and a review thread on each',
      figures: [atMost(16, 'requests', asking.requests.length), reported('GraphQL points', asking.points)],
    },
    {
      work: 'Poll preview of 2,000, with those options off',
      figures: [
        undecided(TEN_TIMES, large.report),
        atMost(11 * busy.requests.length, 'requests', large.requests.length),
        reported('artifact requests', large.artifactRequests),
        reported('GraphQL points', large.points),
        atMost(11 * busy.seconds, 'time', large.seconds, 's'),
        atMost(300, 'peak memory', large.megabytes, 'MB'),
        atMost(25, 'pull requests in one detail query', Math.max(...large.requests.map(detailed))),
        atMost(4, 'reads in flight', large.mostInFlight),
      ],
    },
  ];
}

export async function everyOption(): Promise<Result> {
  const sim = new Simulator(SLOW_GITHUB);
  buildFleetWithEveryOption(sim);
  const { report, requests, points } = await serving(sim, () => runPoll(sim));
  return {
    work: 'Poll preview, every option on, 200 agent pull requests and 500 issues',
    figures: [
      atMost(0, 'left undecided', 700 - report.decisions.length),
      atMost(26, 'requests', requests.length),
      reported('GraphQL points', points),
    ],
  };
}

export async function others(): Promise<Result[]> {
  const { requests } = await onePass({ repositories: 20, pullRequests: 5000, author: 'someone' });
  const inDetail = requests.map(detailed).reduce((sum, count) => sum + count);
  return [
    {
      work: 'Poll preview, 20 repositories, 5,000 pull requests of other people',
      figures: [atMost(0, 'read in detail', inDetail), reported('requests', requests.length)],
    },
  ];
}

export function undecided({ pullRequests }: Shape, { decisions }: Pick<PollReport, 'decisions'>): Figure {
  const read = decisions.filter(({ head }) => head !== undefined);
  return atMost(0, 'left undecided', pullRequests - read.length);
}

function detailed(request: RequestRecord): number {
  return request.detailed;
}

function onePass(shape: Shape, inputs?: ActionOptions['inputs']): Promise<Pass> {
  const sim = new Simulator(SLOW_GITHUB);
  buildFleet(sim, shape);
  return serving(sim, () => runPoll(sim, inputs));
}

async function timedPass(shape: Shape): Promise<Pass & { mostInFlight: number }> {
  const sim = new Simulator(SLOW_GITHUB);
  buildFleet(sim, shape);
  let inFlight = 0;
  let mostInFlight = 0;
  sim.beforeRequest(() => (mostInFlight = Math.max(mostInFlight, ++inFlight)));
  sim.afterRequest(() => inFlight--);

  return serving(sim, async () => {
    // The first pass is not timed: it is where the simulator checks each query against the schema.
    const first = await runPoll(sim);
    const passes: Pass[] = [];
    while (passes.length < TIMED_PASSES) passes.push(await runPoll(sim));
    const seconds = median(passes.map((pass) => pass.seconds));
    const megabytes = Math.max(...passes.map((pass) => pass.megabytes));
    return { ...first, seconds, megabytes, mostInFlight };
  });
}

function baseline(shape: Shape): Promise<{ requests: number; seconds: number }> {
  const sim = new Simulator(SLOW_GITHUB);
  const names = buildFleet(sim, shape).map(({ fullName }) => fullName);
  return serving(sim, async () => {
    // Untimed, as the poll's first pass is.
    await readSerially(sim.apiUrl, sim.token(BOT), names.slice(0, 1));
    sim.forgetRequests();
    const startedAt = performance.now();
    const read = await readSerially(sim.apiUrl, sim.token(BOT), names);
    if (read !== shape.pullRequests) throw new Error(`The baseline read only ${read} pull requests.`);
    return { requests: sim.requests.length, seconds: (performance.now() - startedAt) / 1000 };
  });
}
