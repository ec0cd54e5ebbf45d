import { hasLabel, NEEDS_HUMAN } from '../../model/label.js';
import { NEEDS_PROBE } from './broker.js';
import { healthCheck, itemOffender } from './check.js';
import { heldAt } from './held.js';

export const infrastructure = healthCheck({
  finds: 'An open pull request got `needs-human` while a probe run was failing.',
  hint: 'An outage may have caused this hold. If so, take the label off to try again.',
  severity: 'warn',
  severityWhenBlind: 'fail',
  needs: NEEDS_PROBE,
  reads: ['probeRuns', 'pullRequests'],
  judge({ probeRuns, pullRequests }) {
    const outages = probeRuns.filter(({ conclusion }) => conclusion === 'failure');
    const isInOutage = (at: number): boolean =>
      outages.some((run) => run.createdAt <= at && at <= run.updatedAt);
    return pullRequests
      .filter((pr) => hasLabel(pr.labels, NEEDS_HUMAN) && heldAt(pr).some(isInOutage))
      .map((pr) => itemOffender(pr, 'held while the probe was failing'));
  },
});
