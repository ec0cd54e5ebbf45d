/**
 * What the checks judge. Each list holds only what was read whole, and the pass keeps the rest as the check's cause
 * of unavailability. So a check finds an offender in what is there, never in what is missing from a list.
 */
import type { EpicCheckpoint, SchedulerLog } from '../../../formats/scheduler.js';
import type { UsageSnapshot } from '../../../formats/usage-snapshot.js';
import type { LabelledIssue, RunTarget } from '../../../github/issues/lists.js';
import type { BranchPullRequest, RecentPullRequest } from '../../../github/pulls/lists.js';
import type { Enqueuing } from '../../../github/pulls/merge-queue.js';
import type { BranchHead } from '../../../github/repositories/branches.js';
import type { LatestRelease } from '../../../github/repositories/repositories.js';
import type { IssueSummary } from '../../../model/issue.js';
import type { Item, Repository } from '../../../model/item.js';
import type { PullRequest } from '../../../model/pull-request.js';
import type { Run } from '../../../model/run.js';
import type { Instant } from '../../../model/time.js';
import type { IssueOutcome } from '../../../poll/backlog/outcome.js';
import type { Decided } from '../../../pulls/decide.js';
import type { PoolState } from '../../../runs/rules/pace.js';
import type { Loop } from '../../../settings/supervisor.js';

/** Runs are newest first. */
export interface HealthFacts {
  /** One page, on the default branch. */
  pollRuns: Run[];
  probeRuns: Run[];
  /** Every unfinished run of `dispatchRepo`. */
  activeRuns: Run[];
  scheduledRuns: Run[];
  heartbeats: Heartbeat[];

  /** The agents' open pull requests, and those of others that were ever approved or are held. */
  pullRequests: PullRequest[];
  /** The same, each with what the poll decides. */
  decidedPullRequests: Decided[];
  /** Those whose round waits for one of the operator's limits. */
  limitedPullRequests: { pr: PullRequest; rule: string; reason: string }[];
  /** The approved ones that the operator's pause holds back, or a limit in dollars that the `spend` check reports. */
  heldBackPullRequests: PullRequest[];
  /** `lastEnqueued` is read for those that the merge queue has ejected. */
  recentPullRequests: (RecentPullRequest & Pick<PullRequest, 'removals'> & { lastEnqueued?: Enqueuing })[];
  /** The agents', within the lookback. */
  mergedPullRequests: PullRequest[];
  tips: BranchHead[];

  epics: { issue: LabelledIssue; checkpoint: EpicCheckpoint | null }[];
  questions: LabelledIssue[];
  implementing: { run: Run; item: Item; target: RunTarget }[];
  failedDispatches: FailedDispatch[];
  implemented: { pr: RecentPullRequest; issue: Item & Pick<IssueSummary, 'state' | 'url'> }[];

  /** Each issue of the backlog, in its order, with what the poll would do now. One that was not read is here too. */
  backlog: IssueOutcome[];
  passedOverIssues: PassedOverIssue[];
  /** The admitted issues that keep the backlog idle, as they wait for something outside it. */
  blockedIssues: IssueOutcome[];

  /** The newest ones, read for as long as they are idle. */
  schedulerPasses: SchedulerPass[];
  skippedPlans: SkippedPlan[];
  pins: { release: LatestRelease; pinned: string; wrapper: Repository; url: string }[];
  /** The latest release, once the next is overdue. */
  overdueReleases: { release: LatestRelease; dueAt: Instant; trainRan: boolean }[];
  usage: UsageSnapshot[];
  pacedPools: PacedPool[];
}

/** An issue whose step was due throughout the poll's last passes. */
export interface PassedOverIssue extends IssueOutcome {
  passes: number;
}

/** A pool that `pace` holds to its `weeklyUsd`, with its charges of the last 7 days and 24 hours. */
export interface PacedPool {
  name: string;
  standing: PoolState;
  weeklyUsd: number;
  weekUsd: number;
  dayUsd: number;
}

export interface Heartbeat extends Required<Loop> {
  /** Its last sign of life. With no run at all, when it was added. */
  at: Instant;
  /** Its newest run that has ended, if that failed. */
  failed?: Run;
  isDisabled: boolean;
}

export interface FailedDispatch {
  run: Run;
  item: Item;
  kind: string;
  /** Of its failed jobs. */
  annotations: string[];
  hasClosedBlocker: boolean;
}

export interface SchedulerPass extends SchedulerLog {
  run: Run;
}

export interface SkippedPlan {
  item: Item;
  recordUrl: string;
  /** A finished implement run. */
  run: Run;
  pullRequests: BranchPullRequest[];
}
