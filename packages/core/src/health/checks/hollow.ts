import { isApp, sameAccount } from '../../model/account.js';
import type { Check } from '../../model/check.js';
import type { Comment } from '../../model/comment.js';
import type { PullRequest } from '../../model/pull-request.js';
import { isHollow, newestChecks } from '../../readiness/checks.js';
import { healthCheck, itemOffender, type View } from './check.js';
import { checksOn, isAgents } from './heads.js';

/** The whole name, so that `dependency-review`, which writes no review, is not taken for one. */
const REVIEWER = /^(?:(?:(?:ai|claude|code|codex|copilot|pr)[ _-])*review|coderabbit)$/i;
const DECLINED = /rate limit|review (?:was )?skipped/i;

export const hollow = healthCheck({
  finds:
    "An agent's open or lately merged pull request is green though every check was skipped, neutral or instant, or its review check passed with no review.",
  hint: 'See whether these checks can fail at all. The setting distrustEmptyChecks keeps an empty green from merging.',
  severity: 'warn',
  reads: ['pullRequests', 'mergedPullRequests'],
  judge: ({ pullRequests, mergedPullRequests }, view) =>
    [...pullRequests.filter((pr) => isAgents(pr, view)), ...mergedPullRequests].flatMap((pr) => {
      const flaw = hollowFlaw(pr, view);
      return flaw ? itemOffender(pr, flaw) : [];
    }),
});

function hollowFlaw(pr: PullRequest, view: View): string | undefined {
  const { failed, pending, held, passed } = checksOn(pr, view);
  const isGreen = failed.length + pending.length + held.length === 0;
  if (isGreen && isHollow(passed)) return 'every check was skipped, neutral or instant';

  const isGate = ({ name, run }: Check): boolean =>
    REVIEWER.test(name) || (run !== null && run.workflowFile === view.config.reviewWorkflow);
  const gates = newestChecks(pr.checks).filter((check) => isGate(check) && check.result !== 'SKIPPED');
  const gatesPassed = gates.length > 0 && gates.every(({ result }) => result === 'SUCCESS');
  return gatesPassed && pending.length === 0 && !wasReviewed(pr, view)
    ? 'its review check passed with no review'
    : undefined;
}

/** Some reviewers answer with a comment, which they edit for each head. */
function wasReviewed(pr: PullRequest, { config }: View): boolean {
  const isReviewers = ({ author }: Comment): boolean =>
    author !== null && isApp(author) && !sameAccount(author, config.bot) && !sameAccount(author, pr.author);
  const isOnHead = ({ edit, createdAt }: Comment): boolean => (edit?.at ?? createdAt) >= pr.headCommittedAt;
  return (
    pr.reviews.some(({ commit, author }) => commit === pr.head && !sameAccount(author, pr.author)) ||
    pr.comments.some((comment) => isReviewers(comment) && isOnHead(comment) && !DECLINED.test(comment.body))
  );
}
