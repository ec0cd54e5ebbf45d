import type { Call } from '../http/call.js';
import { PullRequest } from '../world/pull-request.js';
import { found } from '../world/refusal.js';
import { Review, ReviewThread } from '../world/review.js';
import {
  discardReview,
  postReply,
  postReview,
  resolveThread,
  submitReview,
  type ReviewEvent,
} from '../world/reviewing.js';
import type { Fields, Resolver } from './fields.js';
import { findNode } from './query.js';

interface Input {
  clientMutationId?: string;
  pullRequestId?: string;
  pullRequestReviewId?: string;
  pullRequestReviewThreadId?: string;
  threadId?: string;
  event?: ReviewEvent;
  body?: string;
}

function mutation(change: (input: Input, call: Call) => object): Resolver<unknown> {
  return (_root, { input }: { input: Input }, call) => ({
    clientMutationId: input.clientMutationId,
    ...change(input, call),
  });
}

function nodeOf<T>(type: new (...given: never[]) => T, id: string | undefined, call: Call): T {
  const node = findNode(id ?? '', call);
  return found(
    node instanceof type ? node : undefined,
    `Could not resolve to a node with the global id of '${id}'.`,
  );
}

export const reviewMutations: Fields<unknown> = {
  addPullRequestReview: mutation(({ pullRequestId, event, body }, call) => ({
    pullRequestReview: postReview(nodeOf(PullRequest, pullRequestId, call), call.token, event, { body }),
  })),

  addPullRequestReviewThreadReply: mutation(
    ({ pullRequestReviewThreadId, pullRequestReviewId, body = '' }, call) => {
      const thread = nodeOf(ReviewThread, pullRequestReviewThreadId, call);
      const review = pullRequestReviewId ? nodeOf(Review, pullRequestReviewId, call) : undefined;
      return { comment: postReply(thread, call.token, body, review) };
    },
  ),

  submitPullRequestReview: mutation(({ pullRequestReviewId, event = 'COMMENT', body }, call) => ({
    pullRequestReview: submitReview(nodeOf(Review, pullRequestReviewId, call), call.token, event, body),
  })),

  resolveReviewThread: mutation(({ threadId }, call) => ({
    thread: resolveThread(nodeOf(ReviewThread, threadId, call), call.token),
  })),

  deletePullRequestReview: mutation(({ pullRequestReviewId }, call) => {
    const pullRequestReview = nodeOf(Review, pullRequestReviewId, call);
    discardReview(pullRequestReview, call.token);
    return { pullRequestReview };
  }),
};
