/** The writes of a review run. None of them can approve. */
import { ownerAndRepo, type Item } from '../../model/item.js';
import type { ReviewThread } from '../../model/review-thread.js';
import type { Writer } from '../client/client.js';

export interface NewReview {
  head: string;
  body: string;
  /** Each opens a thread, on a line of the file as `head` has it. GitHub refuses all if one is outside the diff. */
  comments: { path: string; line: number; body: string }[];
}

/** Gives its address. */
export async function postCommentReview(
  writer: Writer,
  { repository, number }: Item,
  { head, body, comments }: NewReview,
): Promise<string> {
  const review = await writer.send('POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
    ...ownerAndRepo(repository),
    pull_number: number,
    commit_id: head,
    event: 'COMMENT',
    body,
    comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
  });
  return review.html_url;
}

const RESOLVE = /* GraphQL */ `
  mutation ResolveThread($thread: ID!) {
    resolveReviewThread(input: { threadId: $thread }) {
      clientMutationId
    }
  }
`;

export async function resolveThread(writer: Writer, { id: thread }: ReviewThread): Promise<void> {
  await writer.mutate(RESOLVE, { thread });
}
