import { sameAccount } from '../../model/account.js';
import { hasLabel, NEEDS_HUMAN, sameLabel } from '../../model/label.js';
import type { PullRequest } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import { ago, healthCheck, isOlderThan, itemOffender } from './check.js';
import { isAgents } from './heads.js';

export const held = healthCheck({
  finds: "An agent's pull request has carried `needs-human` for more than `holdWaitHours`.",
  hint: 'Read why it was stopped. Then fix it, close it, or take the label off.',
  severity: 'fail',
  reads: ['pullRequests'],
  judge: ({ pullRequests }, view) =>
    pullRequests.flatMap((pr) => {
      if (!isAgents(pr, view) || !hasLabel(pr.labels, NEEDS_HUMAN)) return [];
      // A hold that is further back than the events that were read is an old one.
      const since = heldAt(pr).at(-1);
      if (since !== undefined && !isOlderThan(view.supervisor.holdWaitHours, since, view)) return [];
      const offender = itemOffender(pr, `held ${since === undefined ? 'long ago' : ago(since, view)}`);
      const why =
        pr.comments.findLast(({ author }) => sameAccount(author, view.config.bot)) ?? pr.comments.at(-1);
      return why ? { ...offender, evidence: [pr.url, why.url] } : offender;
    }),
});

/** Each time that `needs-human` was put on, oldest first. */
export function heldAt({ labelEvents }: PullRequest): Instant[] {
  return labelEvents
    .filter(({ label, change }) => change === 'added' && sameLabel(label, NEEDS_HUMAN))
    .map(({ at }) => at);
}
