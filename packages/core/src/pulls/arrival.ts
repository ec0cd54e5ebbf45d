/** When a pull request got its head, and so which reviews are of that head. */
import type { PullRequest, Review } from '../model/pull-request.js';
import type { Instant } from '../model/time.js';

/** By GitHub's own record where there is one. Else by the head's first run, and last by the commit's own date. */
export function headArrivedAt(pr: PullRequest, now: Instant): Instant {
  return Math.max(pr.forcePushedAt ?? 0, pr.headPushedAt ?? updatedAt(pr) ?? estimate(pr, now));
}

/** When "Update branch" made this head, if it did so by a merge. */
function updatedAt({ headMerge, headCommittedAt }: PullRequest): Instant | undefined {
  return headMerge === 'by-github' ? headCommittedAt : undefined;
}

const RUNS_ON_A_PUSH = ['push', 'pull_request', 'pull_request_target'];

function estimate({ headRuns, headCommittedAt }: PullRequest, now: Instant): Instant {
  const starts = headRuns.filter(({ event }) => RUNS_ON_A_PUSH.includes(event)).map((run) => run.createdAt);
  if (starts.length > 0) return Math.min(...starts);
  // A commit's date is whatever its author said, so one in the future says nothing.
  return headCommittedAt <= now ? headCommittedAt : 0;
}

/** After a force-push or a merge of the base that leaves the diff the same, GitHub shows the new head on old approvals. */
export function isOfHead({ commit, submittedAt, isKept }: Review, pr: PullRequest): boolean {
  if (isKept) return true;
  // GitHub keeps whole seconds, and within the second of such a move the review may have come first.
  if (commit !== pr.head || submittedAt <= Math.max(pr.forcePushedAt ?? 0, updatedAt(pr) ?? 0)) return false;
  // CI may start late, so a mere estimate counts only against a head that reviews are known to be moved to.
  const isInDoubt = pr.headPushedAt !== null || pr.headMerge !== null;
  return !isInDoubt || submittedAt >= headArrivedAt(pr, pr.updatedAt);
}
