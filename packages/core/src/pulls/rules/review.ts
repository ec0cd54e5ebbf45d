/** The review run: when one starts, what became of it, and the round for its blockers. None of it ends in a stop. */
import { countsOf, readMarker } from '../../formats/marker.js';
import { reviewsOn } from '../../formats/review.js';
import { deliveryOf } from '../../formats/run.js';
import { distinct } from '../../settings/fields.js';
import { outsideFixBounds } from '../../settings/fix-bounds.js';
import { listed, plural } from '../../text/line.js';
import { dueReviews } from '../commands.js';
import { ON, unlessStop, wait, type RoundPlan, type Rule } from '../plan.js';
import { stateToRecord, type Pull } from '../pull.js';
import { currentReview, hasPostedReview, reviewStartedFor } from '../review.js';
import { lastRoundEnding } from './commanded.js';
import { hasAbandonedClaim } from './guards.js';
import { isUnready, rulesForReadiness } from './review-request.js';
import { isJustOver, roundRunning, runOutcome } from './rounds.js';

/** A person's approval outranks a review, so an approved head waits for none. */
export const reviewRunning: Rule = (pull) => {
  const { state, verdict } = pull;
  if (!state.reviewing || !state.at || verdict.state === 'approved') return undefined;
  if (isSettled(pull) || hasAbandonedClaim(pull)) return undefined;

  const outcome = runOutcome(pull, (run) =>
    isJustOver(run, pull)
      ? wait('its review run has just finished, and the review may be on its way', ON.agent)
      : undefined,
  );
  return unlessStop(outcome);
};

/** Whether the pull request itself shows that the run is over, which spares every later pass a read of it. */
function isSettled(pull: Pull): boolean {
  const { pr, state, trail, config } = pull;
  const isDelivered = state.run !== undefined && deliveryOf(pr.comments, config.bot, state.run) !== undefined;
  const wasPersonAsked = pr.comments.some(
    (comment) => comment.id > Number(trail.from) && readMarker(comment, config.bot)?.asked,
  );
  return isDelivered || wasPersonAsked || hasPostedReview(state, pull);
}

export const commandedReview: Rule = (pull) => {
  const commands = dueReviews(pull);
  if (commands.length === 0) return undefined;
  const reason = `${listed(distinct(commands.map(({ by }) => by)), 3)} asked for a review`;
  const marker = { commands: commands.map(({ key }) => key) };
  return lastRoundEnding(pull) ?? reviewRun(pull, 'the requested review', reason, marker);
};

export const blockersFound: Rule = (pull) => {
  const { pr, state, config, settings } = pull;
  if (!isUnderReview(pull) || outsideFixBounds(settings.fixBounds, pr.repository, pr.headBranch))
    return undefined;
  const review = currentReview(pull);
  if (!review || 'needs' in review) return review;
  // An agent that goes back and forth between two reviewed patches would otherwise never run out of rounds.
  const isLast = review.run === reviewsOn(pr, config.bot).at(-1)?.run;
  if (!isLast || review.blockers.length === 0 || state.mended === review.run) return undefined;

  return (
    roundRunning(pull) ?? {
      step: 'fix',
      name: 'a blocker round',
      reason: `its review found ${plural(review.blockers.length, 'blocker')}`,
      want: { kind: 'fix', round: 1, feedback: true },
      marker: { ...countsOf(stateToRecord(pull)), asked_by: 'review', mended: review.run },
      review,
    }
  );
};

export const reviewDue: Rule = (pull) => {
  const { state, config } = pull;
  if (!isUnderReview(pull) || !config.dispatchWorkflow) return undefined;
  if (reviewStartedFor(pull) || hasAbandonedClaim(pull)) return undefined;
  const review = currentReview(pull);
  if (review) return 'needs' in review ? review : undefined;

  const reviews = (state.reviews ?? 0) + 1;
  return (
    rulesForReadiness(pull) ??
    roundRunning(pull) ??
    reviewRun(pull, `review ${reviews}`, 'it is green, and its patch has had no review', { reviews })
  );
};

/** Whether a person would be asked now, and a review run is left to come first. */
function isUnderReview(pull: Pull): boolean {
  const { config, getsRounds, verdict, state } = pull;
  const isLeft = (state.reviews ?? 0) < (config.review?.rounds ?? 0);
  const isUnapproved = verdict.state === 'none' || verdict.state === 'withheld';
  return isLeft && getsRounds && isUnapproved && !isUnready(pull);
}

function reviewRun(
  pull: Pull,
  name: string,
  reason: string,
  own: Pick<RoundPlan['marker'], 'reviews' | 'commands'>,
): RoundPlan {
  return {
    step: 'review',
    name,
    reason,
    want: { kind: 'review', round: own.reviews ?? 1 },
    marker: { ...countsOf(stateToRecord(pull)), reviewing: true, ...own },
  };
}
