/** A review that is made of replies. GitHub builds one as a pending review, of which an account has only one. */
import type { PullRequest } from '../../model/pull-request.js';
import type { ReviewThread } from '../../model/review-thread.js';
import { itemVariables } from '../client/batch.js';
import type { GitHub, Writer } from '../client/client.js';
import { present } from '../client/failure.js';
import { countedNodesOf, nodesOf } from '../client/paging.js';
import type { BeginReviewMutation, PendingReviewQuery } from '../generated/graphql.js';

const PENDING_REVIEW = /* GraphQL */ `
  query PendingReview($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        reviews(first: 1, states: [PENDING]) {
          nodes {
            id
            body
            comments(first: 100) {
              totalCount
              nodes {
                body
              }
            }
          }
        }
      }
    }
  }
`;

export interface PendingReview {
  id: string;
  body: string;
  /** The text of each. `null` where there are too many to read. */
  comments: string[] | null;
}

/** The token's own, as GitHub shows no other. */
export async function readPendingReview(github: GitHub, pr: PullRequest): Promise<PendingReview | undefined> {
  const { repository } = await github.query<PendingReviewQuery>(PENDING_REVIEW, itemVariables(pr));
  const [review] = nodesOf(repository?.pullRequest?.reviews, 'the reviews');
  if (!review) return undefined;
  const { nodes, isWhole } = countedNodesOf(review.comments);
  return { ...review, comments: isWhole ? nodes.map(({ body }) => body) : null };
}

const BEGIN = /* GraphQL */ `
  mutation BeginReview($id: ID!, $body: String!) {
    addPullRequestReview(input: { pullRequestId: $id, body: $body }) {
      pullRequestReview {
        id
      }
    }
  }
`;

const REPLY = /* GraphQL */ `
  mutation ReplyInReview($review: ID!, $thread: ID!, $body: String!) {
    addPullRequestReviewThreadReply(
      input: { pullRequestReviewId: $review, pullRequestReviewThreadId: $thread, body: $body }
    ) {
      clientMutationId
    }
  }
`;

const SUBMIT = /* GraphQL */ `
  mutation SubmitReview($review: ID!, $body: String!) {
    submitPullRequestReview(input: { pullRequestReviewId: $review, event: COMMENT, body: $body }) {
      clientMutationId
    }
  }
`;

/** Nobody sees any of it until the last write. */
export async function postReplies(
  writer: Writer,
  { id }: PullRequest,
  body: string,
  replies: readonly { thread: ReviewThread; body: string }[],
): Promise<void> {
  const { addPullRequestReview } = await writer.mutate<BeginReviewMutation>(BEGIN, { id, body });
  const review = present(addPullRequestReview?.pullRequestReview, 'the review').id;
  for (const reply of replies)
    await writer.mutate(REPLY, { review, thread: reply.thread.id, body: reply.body });
  await writer.mutate(SUBMIT, { review, body });
}

const DISCARD = /* GraphQL */ `
  mutation DiscardReview($review: ID!) {
    deletePullRequestReview(input: { pullRequestReviewId: $review }) {
      clientMutationId
    }
  }
`;

export async function discardReview(writer: Writer, { id: review }: PendingReview): Promise<void> {
  await writer.mutate(DISCARD, { review });
}
