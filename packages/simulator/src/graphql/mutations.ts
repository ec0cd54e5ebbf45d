import type { Call } from '../http/call.js';
import { Item } from '../world/item.js';
import { enqueue, merge, updateBranch } from '../world/merging.js';
import { postComment } from '../world/posting.js';
import { PullRequest } from '../world/pull-request.js';
import { found, Refusal } from '../world/refusal.js';
import type { MergeMethod } from '../world/rules.js';
import type { Fields, Resolver, Types } from './fields.js';
import { issueMutations } from './issue-mutations.js';
import { findNode } from './query.js';
import { reviewMutations } from './review-mutations.js';

interface Input {
  clientMutationId?: string;
  pullRequestId?: string;
  /** The dequeue's name for the same. */
  id?: string;
  expectedHeadOid?: string | null;
  jump?: boolean;
  updateMethod?: 'MERGE' | 'REBASE';
  mergeMethod?: Uppercase<MergeMethod>;
}

/** A mutation of one pull request. `change` may give further fields for the payload. */
function onPullRequest(
  change: (pullRequest: PullRequest, input: Input, call: Call) => unknown,
): Resolver<unknown> {
  return (_root, { input }: { input: Input }, call) => {
    const id = input.pullRequestId ?? input.id ?? '';
    const node = findNode(id, call);
    const message = `Could not resolve to PullRequest node with the global id of '${id}'.`;
    const pullRequest = found(node instanceof PullRequest ? node : undefined, message);
    const payload = change(pullRequest, input, call) as object | undefined;
    return { clientMutationId: input.clientMutationId, pullRequest, ...payload };
  };
}

function requireEditor({ repository, author }: PullRequest, { token }: Call): void {
  token.require(repository, 'pull_requests', 'write');
  if (author !== token.account && !repository.canPush(token.account)) throw token.forbidden();
}

const Mutation: Fields<unknown> = {
  ...issueMutations,
  ...reviewMutations,

  enqueuePullRequest: onPullRequest((pullRequest, { expectedHeadOid, jump }, { token }) => {
    enqueue(pullRequest, token, expectedHeadOid ?? undefined, jump);
    return { mergeQueueEntry: pullRequest.queue?.entryOf(pullRequest) };
  }),

  dequeuePullRequest: onPullRequest((pullRequest, _input, call) => {
    requireEditor(pullRequest, call);
    const mergeQueueEntry = pullRequest.queue?.entryOf(pullRequest);
    if (!mergeQueueEntry) throw new Refusal(422, `Failed to remove PR #${pullRequest.number}`);
    pullRequest.eject('manual', { by: call.account });
    return { mergeQueueEntry };
  }),

  disablePullRequestAutoMerge: onPullRequest((pullRequest, _input, call) => {
    requireEditor(pullRequest, call);
    pullRequest.autoMerge = null;
  }),

  mergePullRequest: onPullRequest((pullRequest, { expectedHeadOid, mergeMethod = 'MERGE' }, { token }) => {
    merge(pullRequest, token, {
      method: mergeMethod.toLowerCase() as MergeMethod,
      sha: expectedHeadOid ?? undefined,
    });
  }),

  updatePullRequestBranch: onPullRequest((pullRequest, { expectedHeadOid, updateMethod }, { token }) => {
    updateBranch(
      pullRequest,
      token,
      updateMethod === 'REBASE' ? 'rebase' : 'merge',
      expectedHeadOid ?? undefined,
    );
  }),

  markPullRequestReadyForReview: onPullRequest((pullRequest, _input, call) => {
    requireEditor(pullRequest, call);
    pullRequest.markReady(call.account);
  }),

  convertPullRequestToDraft: onPullRequest((pullRequest, _input, call) => {
    requireEditor(pullRequest, call);
    pullRequest.markDraft(call.account);
  }),

  addComment: (
    _root,
    { input }: { input: { subjectId: string; body: string; clientMutationId?: string } },
    call,
  ) => {
    const node = findNode(input.subjectId, call);
    const subject = found(node instanceof Item ? node : undefined);
    const comment = postComment(subject, call.token, input.body);
    return { clientMutationId: input.clientMutationId, subject, commentEdge: { node: comment } };
  },
};

export const mutationTypes: Types = { Mutation };
