/** Reads how loaded an organization is. A section that cannot be read says why, and spoils no other. */
import { readUsageSnapshot } from '../../formats/usage-snapshot.js';
import { listRuns, readRunnerJobs, type RunnerJob } from '../../github/actions/runs.js';
import type { GitHub } from '../../github/client/client.js';
import { attempt, GitHubError, whole } from '../../github/client/failure.js';
import { readComments } from '../../github/issues/comments.js';
import { readProjectBoard } from '../../github/projects/items.js';
import { readStandings } from '../../github/queue-standing.js';
import {
  expandScopes,
  listRepositories,
  readRepositories,
  readRepository,
} from '../../github/repositories/repositories.js';
import type { Repository } from '../../model/item.js';
import { mapKnown, type Known } from '../../model/known.js';
import type { Run } from '../../model/run.js';
import { DAY, type Instant } from '../../model/time.js';
import type { PaceSettings } from '../../settings/routing.js';
import type { PollSettings } from '../../settings/settings.js';
import {
  agentsOf,
  boardCountsOf,
  poolsOf,
  queueOf,
  runnersOf,
  withoutLabels,
  type BoardCounts,
  type OrganizationStatus,
  type PoolCounts,
  type Runners,
  type Section,
} from './rules/organization.js';

export const STATUS_REQUESTS = 600;
export const STATUS_SECONDS = 120;

export interface StatusRequest {
  owner: string;
  jobLimit?: number | undefined;
  /** A project's URL. */
  project?: string | undefined;
  /** For readers who may not see what is private: its sections then say only that they are. */
  isForPublic?: boolean;
}

export async function readOrganizationStatus(
  github: GitHub,
  settings: PollSettings,
  request: StatusRequest,
  now: Instant,
): Promise<OrganizationStatus> {
  const { meter } = github;
  meter.bound(meter.cost.requests + STATUS_REQUESTS, STATUS_SECONDS);
  const { dispatchRepo, dispatchWorkflow: workflow, pace } = settings.config;
  const { project } = request;
  const dayOfRuns = (): Promise<Run[]> =>
    listRuns(github, dispatchRepo, { workflow, createdFrom: now - DAY }, 10);

  const agents =
    workflow === undefined ? undefined : await section(async () => agentsOf(await dayOfRuns(), now));
  const pools = pace && (await section(() => readPools(github, pace, { ...settings, ...request }, now)));
  const queues = await readQueues(github, settings.config.follow);
  const board =
    project === undefined ? undefined : await section(() => readBoardCounts(github, project, request));
  // Last, as this is the one that can use up the requests.
  const runners = await section(() => readRunners(github, settings, request, now));
  return { owner: request.owner, runners, agents, pools, queues, board };
}

async function section<T>(read: () => Promise<T>): Promise<Section<T>> {
  return sectionOf(await attempt(read));
}

function sectionOf<T>(read: Known<T>): Section<T> {
  return read.known ? read.value : { unavailable: read.cause };
}

async function readRunners(
  github: GitHub,
  { config }: PollSettings,
  { owner, jobLimit, isForPublic }: StatusRequest,
  now: Instant,
): Promise<Runners> {
  const repositories = await listRepositories(github, owner);
  const runs = new Map<number, Run>();
  for (const repository of repositories) {
    for (const run of await activeRuns(github, repository)) runs.set(run.id, run);
  }
  const jobs: RunnerJob[] = [];
  for (const run of runs.values()) jobs.push(...(await readRunnerJobs(github, run)));
  const shown = isForPublic ? await withPublicLabels(github, jobs) : jobs;
  return { repositories: repositories.length, job_limit: jobLimit ?? null, ...runnersOf(shown, config, now) };
}

/** A label is text from a workflow. A repository that cannot be read counts as private. */
async function withPublicLabels(github: GitHub, jobs: readonly RunnerJob[]): Promise<RunnerJob[]> {
  const repositories = await readRepositories(github, [...new Set(jobs.map(({ run }) => run.repository))]);
  return jobs.map((job) => {
    const facts = repositories.get(job.run.repository);
    return facts?.known && !facts.value.isPrivate ? job : withoutLabels(job);
  });
}

async function activeRuns(github: GitHub, repository: Repository): Promise<Run[]> {
  const read = await attempt(async () => [
    ...(await listRuns(github, repository, { status: 'queued' })),
    ...(await listRuns(github, repository, { status: 'in_progress' })),
  ]);
  if (!read.known) throw new GitHubError('partial', `${repository}: ${read.cause}`);
  return read.value;
}

async function readPools(
  github: GitHub,
  { repository, issue, bot }: PaceSettings,
  settings: PollSettings & StatusRequest,
  now: Instant,
): Promise<PoolCounts> {
  if (settings.isForPublic && (await readRepository(github, repository)).isPrivate)
    throw withheld('usage snapshot');
  const comments = await readComments(github, { repository, number: issue });
  return poolsOf(whole(readUsageSnapshot(comments, bot)), settings, now);
}

async function readQueues(github: GitHub, follow: readonly string[]): Promise<OrganizationStatus['queues']> {
  const { repositories, unread } = await expandScopes(github, follow);
  const queues: OrganizationStatus['queues'] = {};
  for (const [repository, read] of await readStandings(github, repositories)) {
    queues[repository] = sectionOf(mapKnown(read, queueOf));
  }
  for (const { scope, cause } of unread) queues[scope] = { unavailable: cause };
  return queues;
}

async function readBoardCounts(
  github: GitHub,
  project: string,
  { isForPublic }: StatusRequest,
): Promise<BoardCounts> {
  const board = await readProjectBoard(github, project);
  if (isForPublic && !board.isPublic) throw withheld('project');
  return boardCountsOf(board);
}

function withheld(what: string): GitHubError {
  return new GitHubError('refused', `the ${what} is private, and this report is not`);
}
