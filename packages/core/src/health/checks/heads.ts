/** How the checks see a pull request's author and a commit's checks. */
import { type ListedPullRequest, NO_RULES } from '../../model/pull-request.js';
import { authorshipOf } from '../../readiness/authorship.js';
import { type CheckReport, judgeChecks, supervisorsCheckPolicy } from '../../readiness/checks.js';
import type { View } from './check.js';

/** The bot's, or one of `agents`'. */
export function isAgents(pr: ListedPullRequest, { board }: View): boolean {
  const authorship = authorshipOf(pr, board);
  return authorship !== undefined && authorship.kind !== 'merge-only';
}

/** A head's checks as the poll sees them, short of its base's rules, which would cost two requests a repository. */
export function checksOn(head: Parameters<typeof judgeChecks>[0], view: View): CheckReport {
  return judgeChecks(head, NO_RULES, supervisorsCheckPolicy(view));
}
