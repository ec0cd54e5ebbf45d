import { ago, healthCheck, itemOffender, lookbackStart, type HealthFinding, type View } from './check.js';
import type { HealthFacts } from './facts.js';

export const queue = healthCheck({
  finds: 'The merge queue removed a pull request without merging it, within `eventLookbackHours`.',
  hint: "Read the pull request's merge-group run: the queue's checks may be flaky or broken.",
  severity: 'fail',
  reads: ['recentPullRequests'],
  judge: ({ recentPullRequests }, view) => ejected(recentPullRequests, view),
});

/** Even one that has merged since: the trouble is the queue's. */
export function ejected(prs: HealthFacts['recentPullRequests'], view: View): HealthFinding[] {
  return prs.flatMap((pr) => {
    const removal = pr.removals.findLast(
      ({ reason, at }) => at >= lookbackStart(view) && reason?.toLowerCase() !== 'merged',
    );
    return removal ? itemOffender(pr, `the merge queue removed it ${ago(removal.at, view)}`) : [];
  });
}
