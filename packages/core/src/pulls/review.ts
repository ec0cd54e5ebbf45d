/** What the review runs of a pull request have found. */
import type { Marker } from '../formats/marker.js';
import { reviewsOn, type PostedReview } from '../formats/review.js';
import { wasGivenBack } from '../formats/trail.js';
import { sameAccount } from '../model/account.js';
import { digestOfPatch } from './kept-approval.js';
import { need, type Need } from './plan.js';
import type { Pull } from './pull.js';

export interface PatchReview {
  /** A review was shown all of this patch, and finished with a valid block. */
  finished: boolean;
  /** A review of this patch found a blocker, or left an earlier one open. */
  foundBlocker: boolean;
}

/** `digest` is `digestOfPatch` of the head. It reads nothing but the pull request. */
export function reviewOfPatch({ pr, config }: Pull, digest: string): PatchReview {
  const reviews = reviewsOn(pr, config.bot);
  // Anyone who can push can edit the bot's review, and then nobody can tell what it found.
  const isErased = pr.reviews.some(
    ({ author, editedByOther }) => editedByOther && sameAccount(author, config.bot),
  );
  return {
    finished: reviews.some(({ patch, partial }) => patch === digest && !partial),
    foundBlocker:
      isErased ||
      reviews.some(
        ({ patch, head, blockers }) => (patch === digest || head === pr.head) && blockers.length > 0,
      ),
  };
}

/** The last review of this very patch. The patch is read only where a review is of another head, or another base. */
export function currentReview({ pr, facts, config }: Pull): PostedReview | Need | undefined {
  const reviews = reviewsOn(pr, config.bot);
  const last = reviews.at(-1);
  if (last?.head === pr.head && last.at > (pr.baseChangedAt ?? 0)) return last;
  if (!reviews.some(({ patch }) => patch)) return undefined;
  if (facts.patch === undefined) return need('patch');
  const digest = facts.patch && digestOfPatch(facts.patch);
  return reviews.findLast(({ patch }) => patch === digest);
}

/** The marker of the last review run for this head and base since the last stop, unless that was given back. */
export function reviewStartedFor({ pr, trail }: Pull): Marker | undefined {
  const lastStop = trail.markers.findLastIndex(({ marker }) => marker.stopped);
  return trail.markers.slice(lastStop + 1).findLast((posted) => {
    const { marker, comment } = posted;
    const isCurrent = marker.sha === pr.head && comment.createdAt >= (pr.baseChangedAt ?? 0);
    return marker.reviewing && isCurrent && !wasGivenBack(trail, posted);
  })?.marker;
}

/** A pass that died after its dispatch recorded no run. Then any later review is taken for that run's. */
export function hasPostedReview({ run, at = Infinity }: Marker, { pr, config }: Pull): boolean {
  return reviewsOn(pr, config.bot).some((review) => (run ? review.run === run : review.at >= at));
}
