/** Reads how loaded an organization is. A section that cannot be read says why, and spoils no other. */
import type { Context } from '../../context.js';
import { readUsageSnapshot } from '../../formats/usage-snapshot.js';
import { listRuns, readRunnerJobs, type RunnerJob } from '../../github/actions/runs.js';
import type { GitHub } from '../../github/client/client.js';
import { attempt, GitHubError, whole } from '../../github/client/failure.js';
import { readComments } from '../../github/issues/comments.js';
import { readProjectBoard } from '../../github/projects/items.js';
import { listOpenPullRequests } from '../../github/pulls/lists.js';
import {
  expandScopes,
  listRepositories,
  readRepositories,
  readRepository,
} from '../../github/repositories/repositories.js';
import { mayShow, PRIVATE, PUBLIC } from '../../model/audience.js';
import { sameRepository, type Repository } from '../../model/item.js';
import { mapKnown, valueOf, type Known } from '../../model/known.js';
import type { Run } from '../../model/run.js';
import { DAY } from '../../model/time.js';
import { usageSourceOf } from '../../settings/routing.js';
import type { UsageSettings } from '../../settings/side-files.js';
import { decideForDisplay } from '../decisions.js';
import { readOfNote } from '../health/reads/pull-requests.js';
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
  type StatusSection,
} from './rules/organization.js';

const STATUS_REQUESTS = 600;
const STATUS_SECONDS = 120;

export interface StatusRequest {
  owner: string;
  jobLimit?: number | undefined;
  /** A project's URL. */
  project?: string | undefined;
}

export async function readOrganizationStatus(
  context: Context,
  request: StatusRequest,
): Promise<OrganizationStatus> {
  const { github, settings } = context;
  const { meter } = github;
  const now = context.clock.now();
  meter.bound(meter.cost.requests + STATUS_REQUESTS, STATUS_SECONDS);
  const { dispatchRepo, dispatchWorkflow: workflow, pace } = settings.config;
  const { project } = request;
  const dayOfRuns = (): Promise<Run[]> =>
    listRuns(github, dispatchRepo, { workflow, createdFrom: now - DAY }, 10);

  const agents =
    workflow === undefined ? undefined : await section(async () => agentsOf(await dayOfRuns(), now));
  const usage = pace && usageSourceOf(pace);
  const pools = usage && (await section(() => readPools(context, usage)));
  const queues = await readQueues(context);
  const board = project === undefined ? undefined : await section(() => readBoardCounts(context, project));
  // Last, as this is the one that can use up the requests.
  const runners = await section(() => readRunners(context, request));
  return { owner: request.owner, runners, agents, pools, queues, board };
}

async function section<T>(read: () => Promise<T>): Promise<StatusSection<T>> {
  return sectionOf(await attempt(read));
}

function sectionOf<T>(read: Known<T>): StatusSection<T> {
  return read.known ? read.value : { unavailable: read.cause };
}

async function readRunners(
  { github, settings, audience, clock }: Context,
  { owner, jobLimit }: StatusRequest,
): Promise<Runners> {
  const repositories = await listRepositories(github, owner);
  const runs = new Map<number, Run>();
  for (const repository of repositories) {
    for (const run of await activeRuns(github, repository)) runs.set(run.id, run);
  }
  const jobs: RunnerJob[] = [];
  for (const run of runs.values()) jobs.push(...(await readRunnerJobs(github, run)));
  const shown = (await audience.maySee(PRIVATE)) ? jobs : await withPublicLabels(github, jobs);
  return {
    repositories: repositories.length,
    job_limit: jobLimit ?? null,
    ...runnersOf(shown, settings.config, clock.now()),
  };
}

/** A label is text from a workflow.  */
async function withPublicLabels(github: GitHub, jobs: readonly RunnerJob[]): Promise<RunnerJob[]> {
  const repositories = await readRepositories(github, [...new Set(jobs.map(({ run }) => run.repository))]);
  return jobs.map((job) => {
    return mayShow(valueOf(repositories.get(job.run.repository)), PUBLIC) ? job : withoutLabels(job);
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
  { github, settings, audience, clock }: Context,
  { repository, issue, bot }: UsageSettings,
): Promise<PoolCounts> {
  const isShown =
    (await audience.maySee(PRIVATE)) || mayShow(await readRepository(github, repository), PUBLIC);
  if (!isShown) throw withheld('usage snapshot');
  const comments = await readComments(github, { repository, number: issue });
  return poolsOf(whole(readUsageSnapshot(comments, bot)), settings, clock.now());
}

async function readQueues(context: Context): Promise<OrganizationStatus['queues']> {
  const { github, settings } = context;
  const { repositories, unread } = await expandScopes(github, settings.config.follow);
  const lists = await listOpenPullRequests(github, repositories);
  const { found, gaps } = await readOfNote(
    context,
    [...lists.values()].flatMap((list) => valueOf(list) ?? []),
  );
  const decided = await decideForDisplay(context, found);

  const queues: OrganizationStatus['queues'] = {};
  for (const [repository, list] of lists) {
    const reads = [...decided]
      .filter(([pr]) => sameRepository(pr.repository, repository))
      .map(([, read]) => read);
    const complete =
      reads.every((read) => read.known) && !gaps.some((gap) => gap.startsWith(`${repository}#`));
    const own = reads.flatMap((read) => valueOf(read) ?? []);
    const mayQuote = !own[0] || (await context.audience.maySee(own[0].pull.pr));
    queues[repository] = sectionOf(mapKnown(list, () => queueOf(own, complete, mayQuote)));
  }
  for (const { scope, cause } of unread) queues[scope] = { unavailable: cause };
  return queues;
}

async function readBoardCounts({ github, audience }: Context, project: string): Promise<BoardCounts> {
  const board = await readProjectBoard(github, project);
  if (!(await audience.maySee({ isPrivate: !board.isPublic }))) throw withheld('project');
  return boardCountsOf(board);
}

function withheld(what: string): GitHubError {
  return new GitHubError('refused', `the ${what} is private, and this report is not`);
}
