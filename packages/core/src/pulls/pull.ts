import { acceptedCommands, countsKeptByFix } from '../formats/command.js';
import type { Marker } from '../formats/marker.js';
import type { FreeRefusal } from '../formats/run-jobs.js';
import { readTrail, stateInForce, type Trail } from '../formats/trail.js';
import type { OutageIssue } from '../github/issues/lists.js';
import type { Login } from '../model/account.js';
import type { Check } from '../model/check.js';
import type { Remark } from '../model/issue.js';
import type { Known } from '../model/known.js';
import type { ChangeSummary, FileEntries, LaneReceipt, LaneRevert, TipChecks } from '../model/lane.js';
import {
  NO_RULES,
  type BranchRules,
  type FilePatch,
  type GroupFailure,
  type PullRequest,
  type PullRequestBelow,
  type PullRequestCommit,
  type QueuedFiles,
  type QueueRemoval,
} from '../model/pull-request.js';
import type { ReviewThread } from '../model/review-thread.js';
import type { FailedJob, Run } from '../model/run.js';
import type { Instant } from '../model/time.js';
import type { ConfigWithBot } from '../settings/config.js';
import type { RepositorySettings, Settings } from '../settings/settings.js';
import { authorshipOf, getsRounds, type Authorship } from './authorship.js';
import { judgeChecks, type CheckReport } from './checks.js';
import { withKeptReview } from './kept-approval.js';
import { digestRemoval, type QueueRecord } from './queue-removal.js';
import { evidenceNeeded, NO_EVIDENCE, verdictOf, type ReviewEvidence, type Verdict } from './verdict.js';

/** What costs requests of its own, and so is read only once a rule asks for it. `null` is "too long to read". */
export interface CostlyFacts {
  reviewEvidence: ReviewEvidence;
  authorIsWriter: boolean;
  branchRules: BranchRules;
  closingLabels: string[] | null;
  /** Of the issues that its description says it closes. GitHub links those only on the default branch. */
  describedLabels: string[] | null;
  changedFiles: string[] | null;
  patch: FilePatch[] | null;
  reviewThreads: ReviewThread[];
  /** The runs of the rounds that may not be over, by their marker's comment id. `null`: gone, or never began. */
  roundRuns: Record<string, Run | null>;
  /** Why compose refused the current round's run, which has failed. `null` if it did not. */
  roundRefusal: FreeRefusal | null;
  /** A rule goes on without these, and says so. */
  outages: Known<OutageIssue[]>;
  reviewRemarks: Remark[];
  /** Of those who wrote a `hold`, `stop` or `fix` that is not yet claimed, the ones whose commands count. */
  commanders: Login[];
  /** Why the whole fleet waits, if it does. */
  pause: { reason: string } | null;
  queueRemoval: QueueRemoval | null;
  groupFailure: GroupFailure;
  queuedFiles: QueuedFiles;
  pullRequestsBelow: PullRequestBelow[] | null;
  commits: PullRequestCommit[];
  /** Of the base's last few commits, newest first. */
  baseChecks: Check[][];
  /** The Actions jobs among its failed checks. `null` where nobody asks which remedy a red head gets. */
  failedJobs: FailedJob[] | null;
  /** The workflow runs that have a failed check, with their failed jobs. */
  failedRuns: { run: Run; jobs: FailedJob[] }[];
  changeSummary: ChangeSummary;
  /** For each file of `patch`, in its order. */
  fileEntries: FileEntries[];
  baseTip: TipChecks | null;
  /** Of every lane: the receipts of the last day in its repository, and the reverts of the last week on its base. */
  laneReceipts: LaneReceipt[] | null;
  laneReverts: LaneRevert[] | null;
}

export type FactName = keyof CostlyFacts;

/** All that a decision rests on. It is plain JSON, so `explain` can save it and decide again offline. */
export interface PullFacts extends Partial<CostlyFacts> {
  pr: PullRequest;
}

/** One pull request as the rules see it: its facts, and what follows from them. */
export interface Pull {
  /** A review that `keepApprovals` keeps is marked, so that every rule takes it for one of this head. */
  pr: PullRequest;
  facts: PullFacts;
  settings: RepositorySettings;
  config: ConfigWithBot;
  now: Instant;
  /** `undefined` for an author who is not followed. */
  authorship: Authorship | undefined;
  getsRounds: boolean;
  trail: Trail;
  /** The counts in force. After a stop they are the fresh ones that lifting its label gives. */
  state: Marker;
  queue: QueueRecord;
  /** Provisional until the `unread` rule has passed. */
  verdict: Verdict;
  /** Its failures are final once `unread` has passed, the rest once `green` has. */
  checks: CheckReport;
}

export function pullOf(facts: PullFacts, all: Settings, now: Instant): Pull {
  const settings = all.for(facts.pr.repository);
  const { config } = settings;
  const pr = withKeptReview(facts.pr, config, facts.reviewEvidence?.update);
  const authorship = authorshipOf(pr, config, facts.authorIsWriter);
  // The only run that such a pull request can get is a review that someone asks for.
  const hasNoRuns =
    authorship?.kind === 'merge-only' &&
    !acceptedCommands(pr.comments, config.bot).some(({ verb }) => verb === 'review');
  const trail = readTrail(hasNoRuns ? [] : pr.comments, config.bot);
  const state = { ...stateInForce(trail), ...countsKeptByFix(pr, trail, config.bot) };
  return {
    pr,
    facts,
    settings,
    config,
    now,
    authorship,
    getsRounds: authorship !== undefined && getsRounds(authorship),
    trail,
    state,
    queue: digestRemoval(facts, state.queue),
    verdict: verdictOf(pr, config, facts.reviewEvidence ?? NO_EVIDENCE),
    checks: judgeChecks(pr, facts.branchRules ?? NO_RULES, settings),
  };
}

/** Whether `reviewEvidence` is unread, and could change its verdict. */
export function lacksEvidence({ pr, config, facts }: Pull): boolean {
  if (facts.reviewEvidence) return false;
  const { teams, reviewRun, update } = evidenceNeeded(pr, config);
  return teams.length > 0 || reviewRun !== undefined || update !== undefined;
}

/** Whether the poll keeps this pull request's queue record. */
export function ownsQueue({ config, pr, getsRounds }: Pull): boolean {
  return config.mergeQueue !== undefined && pr.hasMergeQueue && getsRounds;
}

/** The state to write into the next marker: the counts in force, with the removal that was just read. */
export function stateToRecord(pull: Pull): Marker {
  return { ...pull.state, queue: pull.facts.queueRemoval ? pull.queue.state : pull.state.queue };
}
