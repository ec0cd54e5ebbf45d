/** When a head reached its branch. A pull request does not say, so this costs a request where it matters. */
import { ownerAndRepo } from '../../model/item.js';
import type { PullRequest } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import type { GitHub } from '../client/client.js';
import { isFailure } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { HeadRunsFragment } from '../generated/graphql.js';

export function mergeKindOf(commit: {
  parents: { totalCount: number };
  signature: { wasSignedByGitHub: boolean } | null;
}): PullRequest['headMerge'] {
  if (commit.parents.totalCount < 2) return null;
  return commit.signature?.wasSignedByGitHub ? 'by-github' : 'pushed';
}

/** Whether GitHub may have moved an approval onto this head, as far as the details can tell. */
export function mayShowEarlierApproval(pr: PullRequest, suites: HeadRunsFragment): boolean {
  // With one commit, any earlier head went by a force-push, and the timeline dates that.
  if (pr.state !== 'open' || pr.commitSubjects.length < 2) return false;
  const movedAt = Math.max(pr.forcePushedAt ?? 0, pr.headMerge === 'by-github' ? pr.headCommittedAt : 0);
  const firstSuiteAt = Math.min(
    ...nodesOf(suites, 'the check suites').map(({ createdAt }) => Date.parse(createdAt)),
  );
  // A suite shows that GitHub had the commit, but a merge may have been checked on another branch first.
  const hereBy = pr.headMerge ? Infinity : firstSuiteAt;
  return pr.reviews.some(
    ({ state, commit, submittedAt }) =>
      state === 'APPROVED' && commit === pr.head && movedAt < submittedAt && submittedAt < hereBy,
  );
}

/** By the head repository's activity. `null` where the token cannot see that, or it shows no such push. */
export async function readHeadPush(
  github: GitHub,
  { headRepository, headBranch, head }: PullRequest,
): Promise<Instant | null> {
  if (headRepository === null) return null;
  try {
    const parameters = { ...ownerAndRepo(headRepository), ref: `refs/heads/${headBranch}` };
    const moves = await github.get('GET /repos/{owner}/{repo}/activity', parameters);
    // Restoring a deleted branch creates it again, and brings no new head.
    const push = moves.find(
      ({ after, activity_type }) => after === head && activity_type !== 'branch_creation',
    );
    return push ? Date.parse(push.timestamp) : null;
  } catch (thrown) {
    if (isFailure(thrown, 'refused')) return null;
    throw thrown;
  }
}
