/** What a merge does to the world. Whether GitHub allows it is in `merging.ts`. */
import type { Account, Who } from './account.js';
import { moveBranch } from './activity.js';
import type { When } from './clock.js';
import type { Commit } from './commit.js';
import { issuesClosedBy } from './issue.js';
import type { PullRequest } from './pull-request.js';
import type { MergeMethod } from './rules.js';

export interface Merge {
  by: Account;
  at: number;
  method: MergeMethod;
  commit: Commit;
}

export interface MergeOptions extends When {
  /** A squash by default. */
  method?: MergeMethod;
  /** Of the new commit. In a squash, `message` takes the place of the messages of the commits. */
  title?: string;
  message?: string;
}

export function applyMerge(pullRequest: PullRequest, by: Who, options: MergeOptions): void {
  const { repository, base, branch, closingIssues, stack } = pullRequest;
  const { method = 'squash', title = `${pullRequest.title} (#${pullRequest.number})`, message, at } = options;
  const commit = repository.push({
    branch: base,
    message: message ? `${title}\n\n${message}` : title,
    files: pullRequest.changes,
    signed: method !== 'rebase' && 'by-github',
    type: pullRequest.queued ? 'merge_queue_merge' : 'pr_merge',
    by,
    at,
  });
  pullRequest.mergeRecord = { by: commit.author, at: commit.committedAt, method, commit };
  pullRequest.queue?.remove(pullRequest, 'merged', { at });
  pullRequest.record('MergedEvent', by, { at }, { commit, mergeRefName: base }).close(by, { at });

  if (pullRequest.keywordsClose && repository.settings.autoCloseIssues) {
    const isReplaced = message !== undefined || repository.settings.squashMessage !== 'COMMIT_MESSAGES';
    const kept = method === 'squash' && isReplaced ? [] : pullRequest.commits;
    const landed = method === 'rebase' ? kept : [commit, ...kept];
    const named = landed.flatMap((each) => issuesClosedBy(each.message, repository));
    for (const issue of [...closingIssues, ...named]) issue.close(by, { at });
  }

  // Those that were stacked on it move to its base: in a native stack always, else when its branch goes.
  const deletes = repository.settings.deleteBranchOnMerge && pullRequest.headRepository === repository;
  for (const other of deletes ? repository.pullRequests : (stack ?? [])) {
    if (other.state !== 'open' || other.base !== branch) continue;
    other.base = base;
    other.record('AutomaticBaseChangeSucceededEvent', by, {}, { oldBase: branch, newBase: base });
  }
  if (deletes) moveBranch(repository, branch, undefined, { by, at });
}
