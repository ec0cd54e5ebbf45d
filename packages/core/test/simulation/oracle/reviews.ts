/** Promise 2 for review runs: each is counted first, a head gets one, and between two resets there are `review.rounds` at most. */
import type { Stage } from '../stage.js';
import { holdEvents, isLift } from './look.js';
import { bodyOf, lastRead, type Verdicts } from './record.js';
import { roundOf, roundsOf } from './rounds.js';

export function judgeReviews(stage: Stage, verdicts: Verdicts): void {
  const { rounds = 0 } = stage.fleet.options.review ?? {};
  for (const pr of stage.pullRequests) {
    const starts = stage.journal.entries.filter((entry) => {
      const { inputs } = bodyOf(entry) as { inputs?: Record<string, string> };
      return entry.applied && inputs?.kind === 'review' && inputs.item === String(pr.number);
    });
    const reviews = starts.flatMap((start) => roundOf(start, pr) ?? []);
    if (reviews.length < starts.length) verdicts.broke(2, `a review of ${pr.reference} started uncounted`);

    const lifts = holdEvents(pr).filter(isLift);
    const isSince = (from: number, until: number): boolean =>
      from < until && !lifts.some(({ id }) => from < id && id < until);
    for (const { start, comment, marker } of reviews) {
      const earlier = reviews.filter((other) => isSince(other.comment.id, comment.id));
      if (earlier.length >= rounds) verdicts.broke(2, `${pr.reference} got review ${earlier.length + 1}`);
      if (earlier.length === rounds - 1 && rounds > 1) verdicts.reached('the last of several reviews');
      if (earlier.some((other) => other.marker.sha === marker.sha))
        verdicts.broke(2, `${pr.reference} got two reviews of one head`);
      if (lastRead(start, pr)?.looks?.get(pr)?.shown.isHeld)
        verdicts.broke(4, `${pr.reference} got a review though it was held`);
    }

    const mending = roundsOf(stage, pr).filter(({ marker }) => marker.asked_by === 'review');
    for (const { comment, marker } of mending) {
      if (
        mending.some(
          (other) => isSince(other.comment.id, comment.id) && other.marker.mended === marker.mended,
        )
      )
        verdicts.broke(2, `one review of ${pr.reference} started two rounds`);
    }
  }
}
