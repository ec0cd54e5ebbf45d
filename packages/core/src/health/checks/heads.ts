/** How the checks see a pull request's author and a commit's checks. */
import { NO_RULES, type ListedPullRequest } from '../../model/pull-request.js';
import { authorshipOf } from '../../readiness/authorship.js';
import { judgeChecks, supervisorsCheckPolicy, type CheckReport } from '../../readiness/checks.js';
import type { View } from './check.js';

/** The bot's, or one of `agents`'. */
export function isAgents(pr: ListedPullRequest, { config }: View): boolean {
  const authorship = authorshipOf(pr, config);
  return authorship !== undefined && authorship.kind !== 'merge-only';
}

/** A head's checks as the poll sees them, short of its base's rules, which would cost two requests a repository. */
export function checksOn(head: Parameters<typeof judgeChecks>[0], view: View): CheckReport {
  return judgeChecks(head, NO_RULES, supervisorsCheckPolicy(view));
}
