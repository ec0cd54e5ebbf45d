/** A merge that GitHub has been handed, by its queue or by auto-merge. GitHub knows nothing of our stop signs. */
import { holdOn } from '../../model/hold.js';
import { isMergePending } from '../../model/pull-request.js';
import { need, ON, skip, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { stopSignOn } from '../stop-signs.js';
import { hasWithdrawnApproval, NO_EVIDENCE, standingRequests } from '../verdict.js';
import { heldByBotAt } from './holds.js';

export const queued: Rule = ({ pr }) => {
  if (pr.inMergeQueue) return skip('it is in the merge queue', ON.queue);
  return pr.autoMerge ? skip('auto-merge is switched on for it', ON.github) : undefined;
};

export const dequeue: Rule = (pull) => {
  const { pr, config, facts } = pull;
  if (!isMergePending(pr)) return undefined;
  const sign = stopSignOn(pr, config.holdLabels) ?? personsHold(pull);
  const hasRequest = pr.reviews.some(({ state }) => state === 'CHANGES_REQUESTED');
  if (!sign && hasRequest && !facts.reviewEvidence) return need('reviewEvidence');
  const reason = sign ?? objection(pull);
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
