import type { Account, Who } from './account.js';
import type { When } from './clock.js';
import type { Commit } from './commit.js';
import type { Repository } from './repository.js';

/** How GitHub writes the missing end of a branch's creation or deletion. */
export const NO_SHA = '0'.repeat(40);

export type ActivityType =
  'push' | 'force_push' | 'branch_creation' | 'branch_deletion' | 'pr_merge' | 'merge_queue_merge';

/** One move of a branch. Its time is GitHub's own, where a commit's date is whatever its author wrote. */
export interface Activity {
  id: number;
  type: ActivityType;
  branch: string;
  before: Commit | undefined;
  after: Commit | undefined;
  actor: Account;
  createdAt: number;
}

/** Points a branch at a commit, or with none deletes it, and records that. */
export function moveBranch(
  { branches, activity, world }: Repository,
  branch: string,
  after: Commit | undefined,
  { by, at, type = 'push' }: When & { by: Who; type?: ActivityType },
): void {
  const before = branches.get(branch);
  if (after) branches.set(branch, after);
  else branches.delete(branch);
  activity.push({
    id: activity.length + 1,
    type: after ? (before ? type : 'branch_creation') : 'branch_deletion',
    branch,
    before,
    after,
    actor: world.account(by),
    createdAt: world.clock.stamp(at),
  });
}

/** The push that first made this commit the tip of a branch of its repository. A fork's pushes are the fork's. */
export function arrivalOf(commit: Commit): Activity | undefined {
  return commit.repository.activity.find(({ after }) => after === commit);
}
