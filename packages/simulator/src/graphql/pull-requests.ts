import { filesJson } from '../rest/comparisons.js';
import type { MergeQueue, QueueEntry } from '../world/merge-queue.js';
import { mergeState } from '../world/merging.js';
import type { PullRequest } from '../world/pull-request.js';
import { actor } from './accounts.js';
import { rollupOf } from './checks.js';
import { pullRequestCommit, refOf } from './commits.js';
import { connection, same, type Fields, type Types } from './fields.js';
import { item } from './items.js';

function stackEntry(pullRequest: PullRequest): object {
  const { id, stack } = pullRequest;
  return {
    id: `PullRequestStackEntry_${id}`,
    pullRequest,
    stack,
    position: (stack?.indexOf(pullRequest) ?? 0) + 1,
  };
}

function linesOf(count: 'additions' | 'deletions'): (pullRequest: PullRequest) => number {
  return ({ mergeBase, head }) => filesJson(mergeBase, head).reduce((sum, file) => sum + file[count], 0);
}

const PullRequestFields: Fields<PullRequest> = {
  ...item,
  ...same('merged', 'maintainerCanModify', 'headRepository'),
  permalink: ({ url }) => url,
  isDraft: ({ draft }) => draft,

  headRefName: ({ branch }) => branch,
  headRefOid: ({ sha }) => sha,
  headRef: ({ headRepository, branch }) => refOf(headRepository, branch),
  headRepositoryOwner: ({ headRepository }) => actor(headRepository?.owner),
  isCrossRepository: ({ headRepository, repository }) => headRepository !== repository,
  baseRefName: ({ base }) => base,
  // It is the base as of the last push to the head. `baseRef` has the tip.
  baseRefOid: ({ mergeBase }) => mergeBase.sha,
  baseRef: ({ repository, base }) => refOf(repository, base),
  baseRepository: ({ repository }) => repository,

  mergeable: (pullRequest, _args, call) => {
    const mergeable = pullRequest.readMergeable(call);
    if (mergeable === null) return 'UNKNOWN';
    return mergeable ? 'MERGEABLE' : 'CONFLICTING';
  },
  mergeStateStatus: (pullRequest, _args, call) => {
    call.mergeStates.add(pullRequest);
    return pullRequest.readMergeable(call) === null ? 'UNKNOWN' : mergeState(pullRequest, call.token);
  },
  canBeRebased: ({ rebaseable, conflicting }) => rebaseable && !conflicting,
  mergedAt: ({ mergeRecord }) => mergeRecord?.at,
  mergedBy: ({ mergeRecord }) => actor(mergeRecord?.by),
  mergeCommit: ({ mergeRecord }) => mergeRecord?.commit,
  autoMergeRequest: ({ autoMerge }) =>
    autoMerge && {
      enabledAt: autoMerge.at,
      enabledBy: actor(autoMerge.by),
      mergeMethod: autoMerge.method.toUpperCase(),
    },

  isMergeQueueEnabled: ({ queue }) => queue !== undefined,
  isInMergeQueue: ({ queued }) => queued,
  mergeQueue: ({ queue }) => queue,
  mergeQueueEntry: (pullRequest) => pullRequest.queue?.entryOf(pullRequest),
  stack: ({ stack }) => stack,
  stackEntry: (pullRequest) => pullRequest.stack && stackEntry(pullRequest),

  commits: connection(({ commits }) => commits.map(pullRequestCommit)),
  statusCheckRollup: ({ head }) => rollupOf(head),
  additions: linesOf('additions'),
  deletions: linesOf('deletions'),
  changedFiles: ({ files }) => files.length,
  files: connection(({ changes }) =>
    Object.entries(changes).map(([path, content]) => ({
      path,
      changeType: content === null ? 'DELETED' : 'MODIFIED',
    })),
  ),
  closingIssuesReferences: connection(({ closingIssues }, { token }) =>
    closingIssues
      .filter(({ repository }) => token.sees(repository))
      .map((issue) => (token.allows(issue.repository, 'issues', 'read') ? issue : token.forbidden())),
  ),
};

const PullRequestStack: Fields<PullRequest[]> = {
  id: ([bottom]) => `PullRequestStack_${bottom?.id ?? ''}`,
  number: ([bottom]) => bottom?.number,
  size: (stack) => stack.length,
  baseRefName: ([bottom]) => bottom?.base,
  entries: connection((stack) => stack.map(stackEntry)),
};

const MergeQueueFields: Fields<MergeQueue> = {
  ...same('repository'),
  id: ({ nodeId }) => nodeId,
  url: ({ repository, branch }) => `${repository.url}/queue/${branch}`,
  entries: connection(({ entries }) => entries),
};

const MergeQueueEntry: Fields<QueueEntry> = {
  id: ({ id }) => `MergeQueueEntry_${id}`,
  position: (entry) => entry.queue.entries.indexOf(entry) + 1,
  state: () => 'AWAITING_CHECKS',
  mergeQueue: ({ queue }) => queue,
  headCommit: ({ commit }) => commit,
  baseCommit: ({ commit }) => commit.parents[0],
};

export const pullRequestTypes: Types = {
  PullRequest: PullRequestFields,
  PullRequestStack,
  MergeQueue: MergeQueueFields,
  MergeQueueEntry,
};
