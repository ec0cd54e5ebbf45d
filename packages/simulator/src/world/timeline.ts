import type { Comment } from './comment.js';
import type { Item, TimelineEvent } from './item.js';
import { PullRequest } from './pull-request.js';
import type { Review } from './review.js';
import type { Token } from './token.js';

export type TimelineEntry = TimelineEvent | Comment | Review;
type Dated = Pick<TimelineEntry, 'id' | 'createdAt'>;

export function chronologically(one: Dated, other: Dated): number {
  return one.createdAt - other.createdAt || one.id - other.id;
}

/** A reference from a repository that the token cannot see is left out. Commits are not in it. */
export function timelineOf(item: Item, token: Token): TimelineEntry[] {
  const events = item.events.filter(({ fields }) => token.sees(((fields.source ?? item) as Item).repository));
  const reviews = item instanceof PullRequest ? item.reviews.filter(({ state }) => state !== 'PENDING') : [];
  return [...events, ...item.comments, ...reviews].sort(chronologically);
}

/** A pending review is its author's alone. */
export function reviewsOf(pullRequest: PullRequest, { account }: Token): Review[] {
  return pullRequest.reviews
    .filter(({ state, author }) => state !== 'PENDING' || author === account)
    .sort(chronologically);
}
