/** The fleets whose cost the tests pin and the benchmark times. */
import type { PullRequest, Repository, Simulator } from '@agent-board/simulator';
import { AGENT_STEPS, type Decision } from '../../src/model/decision.js';
import { itemRef } from '../../src/model/item.js';
import { fillBacklog } from './backlog/large-backlog.js';

export const BOT = 'agent-board[bot]';
export const AGENT = 'coder[bot]';
/** The repository that the poll runs in. It has another owner, so that `acme/*` leaves it out. */
export const HOME = 'operator/ops';

type State = (pr: PullRequest) => unknown;

const unreviewed: State = (pr) => pr.check('ci');
const red: State = (pr) => pr.check('ci', 'failure');
const running: State = (pr) => pr.check('ci', 'in_progress');
const conflicting: State = (pr) => pr.check('ci').conflict();
const draft: State = (pr) => pr.check('ci').markDraft();
const ready: State = (pr) => pr.check('ci').approve('operator');

const NONE_READY = [
  ...[unreviewed, unreviewed, unreviewed, unreviewed],
  ...[red, red, running, running, conflicting, draft],
];
export const SOME_READY = [...NONE_READY, ...NONE_READY, ready];

/** Every option that is about people. The page is the first issue of `HOME`. */
export const ASKING_PEOPLE = {
  commands: true,
  feedback: { from: ['writers', 'reviewer[bot]'] },
  keepApprovals: true,
  requestReviews: true,
  receipts: true,
  freezeUntil: '2020-01-01T00:00:00Z',
  page: { repository: HOME, issue: 1 },
  repositories: { 'acme/r1*': { approvers: 'writers' } },
};

/** As `NONE_READY`, each with a review thread that is resolved. */
export const DISCUSSED = NONE_READY.map((state): State => (pr) => [
  pr.thread('dev', 'Why this way?').resolve(),
  state(pr),
]);

export interface Shape {
  repositories: number;
  /** In all. */
  pullRequests: number;
  author?: string;
  /** The pull requests take these in turn. */
  states?: State[];
  /** Left out, each repository by name. */
  follow?: string[];
  /** Further keys of agent-board.json. */
  settings?: object;
  /** pools.json */
  pools?: object;
}

/** Builds the repositories and the poll's settings, and gives the former. */
export function buildFleet(sim: Simulator, shape: Shape): Repository[] {
  const { pullRequests, author = AGENT, states = NONE_READY } = shape;
  sim.organization('acme');
  const repositories = Array.from({ length: shape.repositories }, (_, n) => sim.repository(`acme/r${n}`));
  for (let n = 0; n < pullRequests; n++) {
    const repository = repositories[Math.floor((n * repositories.length) / pullRequests)];
    if (!repository) continue;
    const pr = repository.pullRequest({ author, body: 'What changes, and why. '.repeat(40) });
    pr.comment('preview[bot]', 'A preview of this change is ready. '.repeat(10));
    states[n % states.length]?.(pr);
  }

  const follow = shape.follow ?? repositories.map(({ fullName }) => fullName);
  const settings = { operator: 'operator', bot: BOT, agents: [AGENT], follow, dispatchWorkflow: 'run.yml' };
  const home = sim
    .repository(HOME)
    .file('.github/agent-board/agent-board.json', JSON.stringify({ ...settings, ...shape.settings }));
  if (shape.pools) home.file('.github/agent-board/pools.json', JSON.stringify(shape.pools));
  home.workflow('run.yml', { inputs: ['task', 'repo', 'item', 'kind', 'pool'] });
  if (shape.settings && 'page' in shape.settings) home.issue({ title: 'Agents' });
  return repositories;
}

/** Every option of the poll that decides about a pull request or an issue, with the pools that they need. */
const EVERY_OPTION = {
  settings: {
    ...ASKING_PEOPLE,
    backlog: {},
    spend: { dailyUsd: 20, weeklyUsd: 100, perItemUsd: 10 },
    pace: {},
    review: {},
    lanes: [{ name: 'docs', paths: ['docs/**'], apply: true }],
    fixPools: ['claude'],
    kindPools: { implement: 'claude', review: 'claude' },
    maxRunsPerDay: 30,
    mergeAuthors: ['dependabot[bot]'],
    mergeMethod: 'squash',
    baseBranches: ['release/*'],
    expectChecks: ['ci'],
    distrustEmptyChecks: true,
    operatorAnswers: true,
    rerunFlaky: 1,
    waitForBase: true,
    rebaseRounds: 1,
    mergeQueue: { tries: 2 },
  },
  pools: { claude: { agent: 'claude', budgetUsd: 2, weeklyUsd: 100 } },
};

/** 200 pull requests and 500 issues in 20 repositories, with every option on. */
export function buildFleetWithEveryOption(sim: Simulator): void {
  const shape = { repositories: 20, pullRequests: 200, states: DISCUSSED, ...EVERY_OPTION };
  fillBacklog(buildFleet(sim, shape), 500);
}

/** Sorted lines, one a decision. A round that the pass's cap held reads as the round that it would have been. */
export function beforeCaps(decisions: readonly Decision[]): string[] {
  const lines = decisions.map(({ head = '', step, rule, reason, ...item }) => {
    const isRound = AGENT_STEPS.includes(step) || rule === 'runs-per-pass';
    const why = reason.replace(/, but this pass has used its \d+ runs$/, '');
    return `${itemRef(item)} ${head} ${isRound ? 'round' : `${step} ${rule}`}: ${why}`;
  });
  return lines.sort();
}
