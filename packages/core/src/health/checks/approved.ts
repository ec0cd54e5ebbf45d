import { hasLabel, NEEDS_HUMAN, NEEDS_OPERATOR_APPROVAL } from '../../model/label.js';
import type { PullRequest } from '../../model/pull-request.js';
import { authorshipOf } from '../../readiness/authorship.js';
import type { Verdict } from '../../readiness/verdict.js';
import { ago, healthCheck, isOlderThan, itemOffender, type HealthFinding, type View } from './check.js';
import type { HealthFacts } from './facts.js';

export const approved = healthCheck({
  finds:
    'A head that was approved more than `approvedWaitHours` ago is still open. Drafts and held pull requests are left out.',
  hint: "Read what the poll's summary says that this pull request waits for.",
  severity: 'fail',
  reads: ['verdicts'],
  judge: ({ verdicts }, view) => approvedFor(view.supervisor.approvedWaitHours, verdicts, view),
});

/** A draft waits for its author, and a hold is the `held` check's. */
export function isMeantToLand({ draft, labels }: PullRequest): boolean {
  return !draft && !hasLabel(labels, NEEDS_HUMAN);
}

/** Whether the verdict is an approval that lets this pull request merge. */
export function isApproved(
  pr: PullRequest,
  verdict: Verdict,
): verdict is Extract<Verdict, { state: 'approved' }> {
  if (verdict.state !== 'approved') return false;
  return verdict.by === 'operator' || !hasLabel(pr.labels, NEEDS_OPERATOR_APPROVAL);
}

export function approvedFor(hours: number, verdicts: HealthFacts['verdicts'], view: View): HealthFinding[] {
  return verdicts.flatMap(({ pr, verdict }) => {
    if (!isMeantToLand(pr) || !isApproved(pr, verdict)) return [];
    const { submittedAt } = verdict.review;
    if (!isOlderThan(hours, submittedAt, view)) return [];
    const detail = `approved ${ago(submittedAt, view)}`;
    if (authorshipOf(pr, view.config)) return itemOffender(pr, detail);
    return {
      ...itemOffender(pr, `${detail}, and the poll does not merge for its author`),
      kind: 'not-followed',
    };
  });
}
