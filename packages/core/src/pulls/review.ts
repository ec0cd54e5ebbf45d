/** What the review runs of a pull request have found. */
import { reviewsOn } from '../formats/review.js';
import { sameAccount } from '../model/account.js';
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
