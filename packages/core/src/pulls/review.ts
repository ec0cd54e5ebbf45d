/** What the review runs of a pull request have found. */
import type { Marker } from '../formats/marker.js';
import { reviewsOn, type PostedReview } from '../formats/review.js';
import { wasGivenBack } from '../formats/trail.js';
import { digestOfPatch } from './kept-approval.js';
import { need, type Need } from './plan.js';
import type { Pull } from './pull.js';

/** The last review of this very patch. The patch is read only where a review is of another head, or another base. */
export function currentReview(pull: Pull): PostedReview | Need | undefined {
  const { pr, facts, config } = pull;
  const reviews = reviewsOn(pr, config.bot);
  const last = reviews.at(-1);
  if (last?.head === pr.head && isOfThisBase(last, pull)) return last;
  if (!reviews.some(({ patch }) => patch)) return undefined;
  if (facts.patch === undefined) return need('patch');
  const digest = facts.patch && digestOfPatch(facts.patch);
  return reviews.findLast(({ patch }) => patch === digest);
}

/** A run that began before a retarget may have read the old patch, though its review came after. */
function isOfThisBase({ run, at }: PostedReview, { pr, trail }: Pull): boolean {
  const startedAt = trail.markers.find(({ marker }) => marker.run === run)?.comment.createdAt ?? at;
  return pr.baseChangedAt === null || (startedAt >= pr.baseChangedAt && at > pr.baseChangedAt);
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
