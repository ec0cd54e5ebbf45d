import type { PullRequest } from '../world/pull-request.js';
import type { Review, ReviewComment, ReviewThread } from '../world/review.js';
import { opinions, reviewDecision } from '../world/rules.js';
import { reviewsOf } from '../world/timeline.js';
import { connection, page, same, type Fields, type Paging, type Types } from './fields.js';
import { post } from './items.js';

const PLACE = ['path', 'line', 'startLine', 'originalLine', 'originalStartLine', 'subjectType'] as const;

const PullRequestFields: Fields<PullRequest> = {
  reviewDecision: (pullRequest) => reviewDecision(pullRequest, pullRequest.rules),
  reviews: (pullRequest, args: Paging & { states?: string[] | null; author?: string | null }, call) => {
    const { states, author } = args;
    const reviews = reviewsOf(pullRequest, call.token).filter(
      (review) =>
        (states?.includes(review.state) ?? true) &&
        (!author || review.author === call.world.findAccount(author)),
    );
    return page(reviews, args, call);
  },
  latestOpinionatedReviews: (pullRequest, args: Paging & { writersOnly?: boolean }, call) => {
    const { writersOnly } = args;
    const reviews = opinions(pullRequest).filter(
      ({ author }) => !writersOnly || pullRequest.repository.canPush(author),
    );
    return page(reviews, args, call);
  },
  reviewThreads: connection(({ threads }, { account }) =>
    threads.filter((thread) => thread.commentsFor(account).length > 0),
  ),
  reviewRequests: connection(({ reviewRequests }) =>
    reviewRequests.map(({ reviewer, asCodeOwner }) => ({ requestedReviewer: reviewer, asCodeOwner })),
  ),
};

const PullRequestReview: Fields<Review> = {
  ...post,
  ...same('state', 'commit', 'submittedAt', 'pullRequest'),
  authorCanPushToRepository: ({ author, repository }) => repository.canPush(author),
  comments: connection(({ comments }) => comments),
};

const PullRequestReviewThread: Fields<ReviewThread> = {
  ...same(...PLACE, 'pullRequest', 'repository'),
  id: ({ nodeId }) => nodeId,
  isResolved: ({ resolved }) => resolved,
  isOutdated: ({ outdated }) => outdated,
  comments: connection((thread, { account }) => thread.commentsFor(account)),
};

const PullRequestReviewComment: Fields<ReviewComment> = {
  ...post,
  ...Object.fromEntries(PLACE.map((name) => [name, ({ thread }: ReviewComment) => thread[name]])),
  outdated: ({ thread }) => thread.outdated,
  state: ({ review }) => (review.state === 'PENDING' ? 'PENDING' : 'SUBMITTED'),
  commit: ({ review }) => review.commit,
  originalCommit: ({ review, repository }) => repository.commits.get(review.reviewedSha ?? ''),
  pullRequest: ({ review }) => review.pullRequest,
  pullRequestReview: ({ review }) => review,
  replyTo: (comment) => (comment.thread.comments[0] === comment ? null : comment.thread.comments[0]),
};

export const reviewTypes: Types = {
  PullRequest: PullRequestFields,
  PullRequestReview,
  PullRequestReviewThread,
  PullRequestReviewComment,
};
