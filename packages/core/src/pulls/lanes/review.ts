/** A lane's condition on what the review runs have found. */
import { reviewsOn } from '../../formats/review.js';
import { sameAccount } from '../../model/account.js';
import { digestOfPatch } from '../kept-approval.js';
import { need } from '../plan.js';
import type { Pull } from '../pull.js';
import { hasPostedReview, reviewStartedFor } from '../review.js';
import type { Condition } from './condition.js';

const BLOCKER = 'a review run found a blocker';

/** A lane with `review: false` waits for no review, but heeds one that it has had, or that a person has asked for. */
export const reviewed: Condition = (pull, lane) => {
  const { pr, facts, config, getsRounds } = pull;
  if (hasEditedReview(pull)) return "someone has edited a review of the bot's, so what it found is not known";
  const reviews = reviewsOn(pr, config.bot);
  // A push resolves no blocker. Only a later review does, and the last one lists all that are open.
  if (reviews.at(-1)?.blockers.length) return BLOCKER;
  const started = reviewStartedFor(pull);
  if (started?.commands && !hasPostedReview(started, pull))
    return 'a review was asked for, and its run left none';

  const how = getsRounds ? '' : ', and its author gets one only by /bot review';
  const unreviewed = lane.review ? `no review run has read this patch whole${how}` : undefined;
  if (unreviewed && reviews.every(({ partial }) => partial)) return unreviewed;
  if (!facts.patch) return need('patch');
  const digest = digestOfPatch(facts.patch);
  if (reviews.some(({ patch, head, blockers }) => (patch === digest || head === pr.head) && blockers[0]))
    return BLOCKER;
  return reviews.some(({ patch, partial }) => patch === digest && !partial) ? undefined : unreviewed;
};

/** Anyone who can push can edit it, and `reviewsOn` then leaves it out. */
function hasEditedReview({ pr, config }: Pull): boolean {
  return pr.reviews.some(({ author, editedByOther }) => editedByOther && sameAccount(author, config.bot));
}
