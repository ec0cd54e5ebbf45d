import type { OutageIssue } from '../../github/outages.js';
import type { PullRequestBelow } from '../../github/pull-request-context.js';
import type { Check } from '../../model/check.js';
import type { Known } from '../../model/known.js';
import type { GroupFailure, QueuedFiles, QueueRemoval } from '../../model/merge-queue.js';
import type { BranchRules, PullRequest } from '../../model/pull-request.js';
import type { Remark } from '../../model/remark.js';
import type { FailedJob, Run } from '../../model/run.js';
import type { ReviewEvidence } from '../../readiness/verdict.js';

/** What costs requests of its own, and so is read only once a rule asks for it. `null` is "too long to read". */
export interface CostlyFacts {
  reviewEvidence: ReviewEvidence;
  branchRules: BranchRules;
  closingLabels: string[] | null;
  changedFiles: string[] | null;
  unresolvedThreads: number;
  /** The runs of the rounds that may not be over, by their marker's comment id. `null`: gone, or never began. */
  roundRuns: Record<string, Run | null>;
  /** A rule goes on without these, and says so. */
  outages: Known<OutageIssue[]>;
  reviewRemarks: Remark[];
  queueRemoval: QueueRemoval | null;
  groupFailure: GroupFailure;
  queuedFiles: QueuedFiles;
  pullRequestsBelow: PullRequestBelow[] | null;
  /** Of the base's last few commits, newest first. */
  baseChecks: Check[][];
  /** The workflow runs that have a failed check, with their failed jobs. */
  failedRuns: { run: Run; jobs: FailedJob[] }[];
}

export type FactName = keyof CostlyFacts;

/** All that a decision rests on. It is plain JSON, so `explain` can save it and decide again offline. */
export interface PullFacts extends Partial<CostlyFacts> {
  pr: PullRequest;
}
