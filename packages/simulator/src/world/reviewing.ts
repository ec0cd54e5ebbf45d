/** What GitHub checks when a token reviews. */
import { requireCommentBody } from './posting.js';
import type { PullRequest } from './pull-request.js';
import { Refusal } from './refusal.js';
import type { Review, ReviewComment, ReviewOptions, ReviewState, ReviewThread } from './review.js';
import type { Token } from './token.js';

const STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' } as const;
export type ReviewEvent = keyof typeof STATES;

/** With no event the review stays pending. */
export function postReview(
  pullRequest: PullRequest,
  token: Token,
  event: ReviewEvent | undefined,
  options: ReviewOptions,
): Review {
  token.require(pullRequest.repository, 'pull_requests', 'write');
  if (pullRequest.pendingReviewOf(token.account))
    throw new Refusal(422, 'User can only have one pending review per pull request');
  return pullRequest.review(token.account, event ? stateOf(event, pullRequest, token) : 'PENDING', options);
}

export function postReply(thread: ReviewThread, token: Token, body: string, review?: Review): ReviewComment {
  token.require(thread.repository, 'pull_requests', 'write');
  requireCommentBody(body);
  if (review) requirePending(review, token);
  if (review && review.pullRequest !== thread.pullRequest)
    throw new Refusal(422, 'The thread and the review are of different pull requests.');
  return thread.reply(token.account, body);
}

/** An App needs the right to write contents for this, too. */
export function resolveThread(thread: ReviewThread, token: Token): ReviewThread {
  token.require(thread.repository, 'pull_requests', 'write');
  token.require(thread.repository, 'contents', 'write');
  return thread.resolve();
}

export function submitReview(review: Review, token: Token, event: ReviewEvent, body?: string): Review {
  requirePending(review, token);
  return review.submit(stateOf(event, review.pullRequest, token), body);
}

export function discardReview(review: Review, token: Token): void {
  requirePending(review, token);
  review.discard();
}

function requirePending({ repository, author, state }: Review, token: Token): void {
  token.require(repository, 'pull_requests', 'write');
  if (author !== token.account) throw token.forbidden();
  if (state !== 'PENDING') throw new Refusal(422, 'Review has already been submitted.');
}

function stateOf(event: ReviewEvent, { author }: PullRequest, { account }: Token): ReviewState {
  if (event === 'COMMENT' || author !== account) return STATES[event];
  throw new Refusal(
    422,
    `Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`,
  );
}
