/** Where an agent's pull request stands, for people to read. It decides nothing. */
import { readRunTitle } from '../../../formats/run.js';
import { readTrail } from '../../../formats/trail.js';
import type { PullRequestState } from '../../../model/fleet.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import { sameItem } from '../../../model/item.js';
import type { PullRequest } from '../../../model/pull-request.js';
import type { Run } from '../../../model/run.js';
import { HOUR } from '../../../model/time.js';
import type { Verdict } from '../../../pulls/verdict.js';
import { checksOn, type View } from './check.js';
import { isApproved } from './pull-requests.js';

/** The state, unless it depends on the verdict, which may cost a request. */
export function plainStateOf(
  pr: PullRequest,
  activeRuns: readonly Run[],
  view: View,
): PullRequestState | undefined {
  if (hasLabel(pr.labels, NEEDS_HUMAN)) return 'needs-human';
  if (isInRound(pr, activeRuns, view)) return 'round-running';
  if (pr.draft) return 'draft';
  if (pr.inMergeQueue) return 'queued';
  if (pr.mergeable === 'CONFLICTING') return 'conflicting';
  const { failed, held } = checksOn(pr, view);
  if (failed.length > 0) return 'failing';
  // Only a person can let these runs start.
  return held.length > 0 ? 'needs-human' : undefined;
}

export function stateByVerdict(pr: PullRequest, verdict: Verdict, view: View): PullRequestState {
  if (verdict.state === 'changes-requested' || verdict.state === 'blocked') return 'changes-requested';
  const { pending, passed } = checksOn(pr, view);
  if (pending.length > 0 || (passed.length === 0 && !view.config.allowNoChecks)) return 'checks-running';
  if (!isApproved(pr, verdict) || pr.reviewDecision === 'REVIEW_REQUIRED') return 'awaiting-review';
  // GitHub's own word stands in for the base's rules, which would cost requests to read.
  return pr.mergeState === 'BLOCKED' || pr.baseBranch !== pr.defaultBranch ? 'blocked' : 'ready';
}

function isInRound(pr: PullRequest, activeRuns: readonly Run[], { config, now }: View): boolean {
  const { run, mention, sha, at = 0, stopped } = readTrail(pr.comments, config.bot).state;
  if (mention) return !stopped && sha === pr.head && now - at < HOUR;
  return activeRuns.some(({ id, title }) => {
    const named = readRunTitle(title);
    return id === run || (named?.kind === 'fix' && sameItem(named.item, pr));
  });
}
