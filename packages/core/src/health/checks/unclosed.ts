import type { RecentPullRequest } from '../../github/recent-pull-requests.js';
import { sameAccount } from '../../model/account.js';
import { healthCheck, isOlderThan, itemOffender, type View } from './check.js';

export const unclosed = healthCheck({
  finds:
    'An issue is still open `unclosedWaitHours` after the pull request that implements it merged, unless that says it is "Part of" the issue.',
  hint: 'Close the issue if it is done, or triage what is left of it.',
  severity: 'fail',
  needs: { settings: '`dispatchWorkflow`', areIn: ({ config }) => config.dispatchWorkflow },
  reads: ['implemented'],
  judge: ({ implemented }) =>
    implemented
      .filter(({ issue }) => issue.isOpen)
      .map(({ pr, issue }) => ({
        ...itemOffender(pr, 'it merged, and its issue is still open'),
        evidence: [pr.url, issue.url],
      })),
});

/** The run that made a merged pull request, if the issue of that run should be closed by now. */
export function closingRunOf(pr: RecentPullRequest, view: View): number | undefined {
  const { implementBranchPrefix: prefix, unclosedWaitHours } = view.supervisor;
  if (!sameAccount(pr.author, view.config.bot) || /^[ \t]*part of\b/im.test(pr.body)) return undefined;
  if (pr.mergedAt === null || !isOlderThan(unclosedWaitHours, pr.mergedAt, view)) return undefined;
  const id = pr.headBranch.slice(prefix.length);
  return pr.headBranch.startsWith(prefix) && /^\d{1,15}$/.test(id) ? Number(id) : undefined;
}
