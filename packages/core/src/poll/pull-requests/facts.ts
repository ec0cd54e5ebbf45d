import type { Context } from '../../context.js';
import { readCommitChecks } from '../../github/actions/checks.js';
import { readFailedJobs } from '../../github/actions/failed-jobs.js';
import { readJobs, readRun, readRunPage } from '../../github/actions/runs.js';
import { readTeamMembers } from '../../github/client/accounts.js';
import type { GitHub } from '../../github/client/client.js';
import { attempt, whole } from '../../github/client/failure.js';
import { readOutages } from '../../github/issues/lists.js';
import { readReviewRemarks } from '../../github/issues/threads.js';
import { readChangeSummaries, readFileEntries } from '../../github/pulls/changes.js';
import { readLastRemovals, readQueuedFiles } from '../../github/pulls/merge-queue.js';
import { readPatch } from '../../github/pulls/patch.js';
import * as around from '../../github/pulls/related.js';
import { readReviewThreads } from '../../github/pulls/review-threads.js';
import { readPullRequestsBelow } from '../../github/pulls/stacks.js';
import { readBranchChecks, readTipChecks, type Branch } from '../../github/repositories/branches.js';
import { readBranchRules } from '../../github/repositories/rules.js';
import type { Login } from '../../model/account.js';
import { outcomeOf } from '../../model/check.js';
import { unknown, type Known } from '../../model/known.js';
import type { GroupFailure, PullRequest } from '../../model/pull-request.js';
import { hasFailed, type FailedJob, type Run } from '../../model/run.js';
import { isIgnorable, newestChecks } from '../../pulls/checks.js';
import { unclaimedSigns } from '../../pulls/commands.js';
import { mayCommand } from '../../runs/commanders.js';
import type { CostlyFacts, FactName, Pull } from '../../pulls/pull.js';
import { openRounds } from '../../pulls/rules/rounds.js';
import { evidenceNeeded, type ReviewEvidence } from '../../pulls/verdict.js';
import { findRoundRun, readRefusal } from '../../runs/find.js';
import { readPause } from '../../runs/pause.js';
import type { Settings } from '../../settings/settings.js';
import { readLaneReceipts, readLaneReverts } from './lane-history.js';
import { readUpdateEvidence } from './update.js';

/** Reads one fact for several pull requests, and answers in their order. */
type Reader<T> = (cases: Pull[]) => Promise<Known<T>[]>;
export type FactReaders = { [Name in FactName]: Reader<CostlyFacts[Name]> };

/** Each costs a request. A head with more is not re-run. */
const MAX_FAILED_RUNS = 10;

/**
 * One set of readers shares what several pull requests ask for, so the read before a write takes a new set. `listed`
 * are runs of the dispatch workflow that need not be read again.
 */
export function factReaders(context: Context, listed: readonly Run[] = []): FactReaders {
  const { github, settings } = context;
  const { config } = settings;
  const reviewEvidence = reviewEvidenceReader(github, settings);
  const batched =
    <T>(read: (github: GitHub, prs: PullRequest[]) => Promise<Map<PullRequest, Known<T>>>): Reader<T> =>
    async (cases) => {
      const prs = cases.map(({ pr }) => pr);
      const reads = await read(github, prs);
      return prs.map((pr) => reads.get(pr) ?? unknown('it was not read'));
    };
  const baseOf = ({ pr }: Pull): string => `${pr.repository} ${pr.baseBranch}`;
  const perBase = <T>(read: (github: GitHub, repository: string, branch: string) => Promise<T>): Reader<T> =>
    each(({ pr }) => read(github, pr.repository, pr.baseBranch), baseOf);
  const batchedByBase =
    <T>(read: (github: GitHub, bases: Branch[]) => Promise<Map<Branch, Known<T>>>): Reader<T> =>
    async (cases) => {
      const bases = new Map(
        cases.map((pull) => [baseOf(pull), { repository: pull.pr.repository, branch: pull.pr.baseBranch }]),
      );
      const reads = await read(github, [...bases.values()]);
      const byBase = new Map([...bases].map(([key, base]) => [key, reads.get(base)]));
      return cases.map((pull) => byBase.get(baseOf(pull)) ?? unknown('it was not read'));
    };

  return {
    reviewEvidence: each(({ pr }) => reviewEvidence(pr)),
    authorIsWriter: each(({ pr }) => context.collaborators.isWriter(pr.repository, pr.author)),
    branchRules: perBase(readBranchRules),
    closingLabels: batched(around.readClosingLabels),
    describedLabels: each(({ pr }) => around.readDescribedLabels(github, pr)),
    changedFiles: each(({ pr }) => around.readChangedFiles(github, pr)),
    patch: each(({ pr }) => readPatch(github, pr)),
    reviewThreads: batched(readReviewThreads),
    roundRuns: each((pull) => readRoundRuns(context, pull, listed)),
    roundRefusal: each(({ facts, trail }) => readRefusal(github, facts.roundRuns?.[trail.from])),
    outages: each(
      ({ now }) =>
        attempt(async () => (config.brokerOutage ? readOutages(github, config.brokerOutage, now) : [])),
      () => 'once',
    ),
    reviewRemarks: each(({ pr }) => readReviewRemarks(github, pr)),
    commanders: each((pull) => readCommanders(context, pull)),
    pause: each(
      () => readPause(context),
      () => 'once',
    ),
    queueRemoval: batched(readLastRemovals),
    groupFailure: each(async (pull) => [
      ...(await readGroupJobs(github, pull)),
      ...(await readGroupChecks(github, pull)),
    ]),
    queuedFiles: perBase(readQueuedFiles),
    pullRequestsBelow: each(({ pr }) => readPullRequestsBelow(github, pr), baseOf),
    commits: each(({ pr }) => around.readCommits(github, pr)),
    baseChecks: batchedByBase(readBranchChecks),
    failedJobs: (pulls) =>
      readFailedJobs(
        github,
        pulls.map(({ checks }) => checks.failed),
      ),
    failedRuns: each((pull) => readFailedRuns(github, pull)),
    changeSummary: batched(readChangeSummaries),
    fileEntries: (pulls) =>
      readFileEntries(
        github,
        pulls.map(({ pr, facts }) => ({ pr, files: facts.patch ?? [] })),
      ),
    baseTip: batchedByBase(readTipChecks),
    laneReceipts: each(
      ({ pr }) => readLaneReceipts(context, pr.repository),
      ({ pr }) => pr.repository,
    ),
    laneReverts: batchedByBase((_, bases) => readLaneReverts(context, bases)),
  };
}

/** A fact that GitHub gives one at a time. Pull requests with the same `keyOf` share one read. */
function each<T>(read: (pull: Pull) => Promise<T>, keyOf?: (pull: Pull) => string): Reader<T> {
  const shared = new Map<string, Promise<Known<T>>>();
  const readOnce = (pull: Pull): Promise<Known<T>> => {
    if (!keyOf) return attempt(() => read(pull));
    const reading = shared.get(keyOf(pull)) ?? attempt(() => read(pull));
    shared.set(keyOf(pull), reading);
    return reading;
  };
  return (cases) => Promise.all(cases.map(readOnce));
}

async function readCommanders(context: Context, pull: Pull): Promise<Login[]> {
  const commanders: Login[] = [];
  for (const { author } of unclaimedSigns(pull))
    if (await mayCommand(context, pull.pr.repository, author)) commanders.push(author);
  return commanders;
}

async function readRoundRuns(
  context: Context,
  pull: Pull,
  listed: readonly Run[],
): Promise<CostlyFacts['roundRuns']> {
  const runs: CostlyFacts['roundRuns'] = {};
  for (const { comment, marker } of openRounds(pull)) {
    runs[comment.id] =
      listed.find(({ id }) => id === marker.run) ??
      (await findRoundRun(context, pull.pr, pull.trail, marker));
  }
  return runs;
}

/** A head that is queued again onto the same base gets a group on the same branch, so runs are told apart by id. */
async function readGroupJobs(github: GitHub, { pr, queue, facts }: Pull): Promise<GroupFailure> {
  const { runs } = await readRunPage(github, pr.repository, { event: 'merge_group' });
  const { since, group } = queue.state;
  const after = Math.max(pr.headCommittedAt, since ? Date.parse(since) : 0);
  const ours = runs.filter(
    ({ id, branch, createdAt }) =>
      branch?.startsWith(`gh-readonly-queue/${pr.baseBranch}/pr-${pr.number}-`) &&
      id > Number(group) &&
      after <= createdAt &&
      createdAt <= (facts.queueRemoval?.at ?? Infinity),
  );
  const newestGroup = ours.filter(
    ({ head, conclusion }) => head === ours[0]?.head && conclusion !== 'success',
  );
  const failure: GroupFailure = [];
  for (const { id } of newestGroup.slice(0, MAX_FAILED_RUNS)) {
    const jobs = await readJobs(github, pr.repository, id);
    // A job that no runner took has no steps, and says nothing of the change.
    const failed = jobs.filter((job) => hasFailed(job) && job.steps.length > 0);
    failure.push(...failed.map((job) => ({ run: id, job })));
  }
  return failure;
}

/** What other CI reported on the queue's commit, which only the removal names. */
async function readGroupChecks(github: GitHub, { pr, facts, settings }: Pull): Promise<GroupFailure> {
  const commit = facts.queueRemoval?.beforeCommit;
  if (!commit || commit === pr.head) return [];
  return newestChecks(await readCommitChecks(github, pr.repository, commit))
    .filter((check) => !check.run && outcomeOf(check) === 'failed' && !isIgnorable(check, settings))
    .map((check) => ({ commit, check }));
}

export async function readFailedRuns(
  github: GitHub,
  { pr, checks, facts }: Pick<Pull, 'pr' | 'checks'> & Partial<Pick<Pull, 'facts'>>,
): Promise<CostlyFacts['failedRuns']> {
  const ids = [...new Set(checks.failed.flatMap(({ run }) => run?.id ?? []))];
  if (ids.length > MAX_FAILED_RUNS) return [];
  const jobs = facts?.failedJobs ?? whole((await readFailedJobs(github, [checks.failed]))[0]);
  const failedRuns: CostlyFacts['failedRuns'] = [];
  for (const id of ids) {
    const run = await readRun(github, pr.repository, id);
    const isOurs = (job: FailedJob): boolean =>
      checks.failed.some((check) => check.id === job.id && check.run?.id === id);
    if (run) failedRuns.push({ run, jobs: jobs.filter(isOurs) });
  }
  return failedRuns;
}

/** Reads what `verdictOf` needs for a pull request, which is most often nothing. Each team is read once. */
export function reviewEvidenceReader(
  github: GitHub,
  settings: Settings,
): (pr: PullRequest) => Promise<ReviewEvidence> {
  const membersOf = new Map<string, Promise<Login[]>>();
  return async (pr) => {
    const reviewers = settings.for(pr.repository).config;
    const { teams, reviewRun, update } = evidenceNeeded(pr, reviewers);
    const teamMembers: Login[] = [];
    for (const team of teams) {
      const members = membersOf.get(team) ?? readTeamMembers(github, team);
      membersOf.set(team, members);
      teamMembers.push(...(await members));
    }
    return {
      teamMembers,
      reviewRun: reviewRun ? await readRun(github, pr.repository, reviewRun) : null,
      update: update && (await readUpdateEvidence(github, pr, update, reviewers.bot)),
    };
  };
}
