/** A merge that GitHub has been handed, by its queue or by auto-merge. GitHub knows nothing of our stop signs. */
import { holdOn } from '../../model/hold.js';
import { isMergePending } from '../../model/pull-request.js';
import { untakenCommand } from '../commands.js';
import { approvedUpdate } from '../kept-approval.js';
import { laneObjection } from '../lanes/table.js';
import { need, ON, skip, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { stopSignOn } from '../stop-signs.js';
import { hasWithdrawnApproval, NO_EVIDENCE, standingRequests } from '../verdict.js';
import { waitForChecks } from './check-stops.js';
import { fixSign } from './commanded.js';
import { describeFailures } from './failures.js';
import { feedbackSign } from './feedback.js';
import { hasRunningCheck } from './green.js';
import { heldByBotAt } from './holds.js';
import { asking } from './review-request.js';
import { stopAfterADay } from './waits.js';

/** The queue ends each entry by itself. Auto-merge never gives up, and no round is started while it is on. */
export const queued: Rule = (pull) => {
  const { pr, verdict } = pull;
  if (pr.inMergeQueue) return skip('it is in the merge queue', ON.queue);
  if (!pr.autoMerge) return undefined;
  const pause = skip('auto-merge is switched on for it', ON.github);
  const failures = describeFailures(pull);
  const stuck = { ...pause, reason: `${pause.reason}, but ${failures || 'GitHub has not merged it'}` };
  if (!failures && pr.reviewDecision === 'REVIEW_REQUIRED')
    return asking('reviewers', () => ({ ...pause, reason: `${pause.reason}, and GitHub requires a review` }))(
      pull,
    );
  if (!failures && verdict.state !== 'approved') return pause;
  if (!pull.getsRounds) return failures ? stuck : pause;
  const plan = hasRunningCheck(pull) ? waitForChecks(stuck, pull) : stopAfterADay(stuck, pull);
  return failures || plan.step === 'needs-human' ? plan : pause;
};

export const dequeue: Rule = (pull) => {
  const { pr, config, facts } = pull;
  if (!isMergePending(pr)) return undefined;
  const sign =
    stopSignOn(pr, config.holdLabels) ?? personsHold(pull) ?? fixSign(pull) ?? untakenCommand(pull);
  if (typeof sign === 'object') return sign;
  // An `/approve` that an update kept can be taken back too.
  const mayObject =
    pr.reviews.some(({ state }) => state === 'CHANGES_REQUESTED') || approvedUpdate(pr, config);
  if (!sign && mayObject && !facts.reviewEvidence) return need('reviewEvidence');
  const reason = sign ?? objection(pull) ?? feedbackSign(pull) ?? laneObjection(pull);
  if (typeof reason === 'object') return reason;
  return reason ? { step: 'cancel', reason } : undefined;
};

/** The poll's own stop leaves the merge to a person, and the queue may be their only way to make it. */
function personsHold(pull: Pull): string | undefined {
  const { pr, config, trail, now } = pull;
  const stoppedAt = trail.state.stopped && trail.markers.at(-1)?.comment.createdAt;
  if (stoppedAt && stoppedAt >= (heldByBotAt(pull) ?? Infinity)) return undefined;
  const hold = holdOn(pr, config.bot, now);
  return hold?.state === 'unexplained' ? undefined : hold?.reason;
}

function objection({ pr, config, facts, verdict }: Pull): string | undefined {
  if (verdict.state === 'approved') return undefined;
  const request = standingRequests(pr, config, facts.reviewEvidence ?? NO_EVIDENCE).at(-1);
  if (request) return `${request.author ?? 'a reviewer'} requested changes`;
  return hasWithdrawnApproval(pr, config) ? 'a later review took its /approve back' : undefined;
}
