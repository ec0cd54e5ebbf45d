/** What holds for a change to a branch, whether it comes through git or the API. */
import type { Account } from './account.js';
import { moveBranch } from './activity.js';
import type { PullRequest } from './pull-request.js';
import type { Repository } from './repository.js';
import { bypasses } from './rules.js';

/** The open pull requests whose head is this branch. */
export function pullRequestsFrom(repository: Repository, branch: string): PullRequest[] {
  return [repository, repository.parent]
    .flatMap((base) => base?.pullRequests ?? [])
    .filter((each) => each.state === 'open' && each.headRepository === repository && each.branch === branch);
}

export const RULESET_REFUSAL = 'push declined due to repository rule violations';

/** Why this account may not move the branch. */
export function branchRefusal(repository: Repository, branch: string, account: Account): string | undefined {
  const rule = repository.rulesFor(branch).find((rules) => !bypasses(account, rules, repository));
  if (rule?.source === 'ruleset') return RULESET_REFUSAL;
  const isQueued = pullRequestsFrom(repository, branch).some(({ queued }) => queued);
  return rule || isQueued ? 'protected branch hook declined' : undefined;
}

export function deleteBranch(repository: Repository, branch: string, by: Account): void {
  moveBranch(repository, branch, undefined, { by });
  for (const pullRequest of pullRequestsFrom(repository, branch)) pullRequest.close(by);
}
