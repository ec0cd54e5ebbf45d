/** Whose approval a head has, and whether that is enough. */
import { hasLabel, NEEDS_OPERATOR_APPROVAL } from '../../model/issue.js';
import { sameRepository } from '../../model/item.js';
import { allOperators, isOperator, theOperator } from '../../model/operators.js';
import { listed, plural } from '../../text/line.js';
import { isOfHead } from '../arrival.js';
import { keptBy } from '../kept-approval.js';
import { need, ON, wait, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { hasWithdrawnApproval, isByActions } from '../verdict.js';
import { isListedBase } from './bases.js';
import { forAPerson, stopAfterADay, tellAfterADay } from './waits.js';

export const approved: Rule = (pull) => {
  const { verdict, config, pr } = pull;
  if (verdict.state === 'approved') return undefined;
  if ('review' in verdict) {
    const reviewer = verdict.review.author ?? 'a reviewer';
    return wait(`${reviewer} requested changes, and has not approved since`, reviewer);
  }
  if (verdict.state === 'withheld')
    return wait('the review job leaves this approval to a person', theOperator(config));
  const kept = keptBy(pr, config, pull.facts.reviewEvidence?.update);
  if (kept && 'lost' in kept) return wait(`it needs a new approval, as ${kept.lost}`, reviewersOf(pull));
  const isOwn = isOperator(pr.author, config) && (config.selfApprove || allOperators(config).length === 1);
  return wait(isOwn ? ownApproval(pull) : whyUnapproved(pull), reviewersOf(pull));
};

/** GitHub's page may show an approval all the same, so the reason says what is wrong with that one. */
function whyUnapproved({ pr, config }: Pull): string {
  const approvals = pr.reviews.filter(({ state }) => state === 'APPROVED');
  if (approvals.some(({ author }) => isOperator(author, config)))
    return 'it has changed since it was approved';
  const other = approvals.findLast((review) => isOfHead(review, pr) && !isByActions(review))?.author;
  return other
    ? `its head is approved only by ${other}, who does not count among approvers`
    : 'its head is not approved yet';
}

function ownApproval({ pr, config }: Pull): string {
  if (hasWithdrawnApproval(pr, config))
    return 'a later review took its /approve back: a review that says only /approve gives it again';
  return config.selfApprove
    ? 'its head is not approved yet: a review that says only /approve does that'
    : 'its head is not approved yet, and the operator cannot approve their own pull request without selfApprove';
}

function reviewersOf({ config }: Pull): string {
  const { approvers } = config;
  const operator = theOperator(config);
  const others = [
    ...approvers.logins,
    ...approvers.teams,
    ...(approvers.writers ? ['anyone who can push'] : []),
  ];
  return others.length > 0 ? `${operator}, or ${listed(others, 3)}` : operator;
}

const byOperator = ({ verdict }: Pull): boolean => verdict.state === 'approved' && verdict.by === 'operator';

export const operatorApproval: Rule = (pull) => {
  const { pr, facts, config } = pull;
  if (byOperator(pull)) return undefined;
  if (hasLabel(pr.labels, NEEDS_OPERATOR_APPROVAL)) {
    return wait(`it is labelled ${NEEDS_OPERATOR_APPROVAL}`, theOperator(config));
  }
  if (facts.closingLabels === undefined) return need('closingLabels');
  const described = isListedBase(pr.baseBranch, pull) ? facts.describedLabels : [];
  if (described === undefined) return need('describedLabels');
  if (facts.closingLabels === null || described === null) {
    const reason = 'the issues that it closes, or their labels, are too many to read whole';
    return stopAfterADay(wait(reason, theOperator(config)), pull);
  }
  return hasLabel([...facts.closingLabels, ...described], NEEDS_OPERATOR_APPROVAL)
    ? wait(`it closes an issue labelled ${NEEDS_OPERATOR_APPROVAL}`, theOperator(config))
    : undefined;
};

/** Otherwise an approver could make themselves the operator. */
export const settingsChange: Rule = (pull) => {
  const { pr, facts, config } = pull;
  const { repository = pr.repository, paths } = pull.settings.ownFiles;
  if (byOperator(pull) || !sameRepository(repository, pr.repository)) return undefined;
  if (facts.changedFiles === undefined) return need('changedFiles');
  if (facts.changedFiles === null) {
    const reason = "it changes too many files to tell whether agent-board's settings are among them";
    return stopAfterADay(wait(reason, theOperator(config)), pull);
  }
  const touched = facts.changedFiles.find((file) => paths.some((path) => `${file}/`.startsWith(`${path}/`)));
  return touched
    ? wait(`it changes agent-board's own settings, in ${touched}`, theOperator(config))
    : undefined;
};

/** That review read the change against another branch, and nothing asks the review job to run again. */
export const approvedBeforeRetarget: Rule = (pull) => {
  const { pr, verdict, config } = pull;
  if (verdict.state !== 'approved' || verdict.since > (pr.baseChangedAt ?? -Infinity)) return undefined;
  const reason = `it was approved before its base became ${pr.baseBranch}`;
  return forAPerson(reason, pull, theOperator(config));
};

/** A token that may bypass the rules would merge all the same, so GitHub's refusal is not waited for. */
export const requiredReview: Rule = (pull) => {
  const { pr, facts } = pull;
  const isBlocked = pr.mergeState === 'BLOCKED';
  if (pr.reviewDecision === 'REVIEW_REQUIRED') {
    return tellAfterADay(
      wait("GitHub still requires a review, such as a code owner's", 'a required reviewer'),
      pull,
    );
  }
  if (pr.reviewDecision === 'CHANGES_REQUESTED' && isBlocked) {
    return tellAfterADay(
      wait("a reviewer's request for changes blocks the merge on GitHub", 'that reviewer'),
      pull,
    );
  }
  // Only an admin can read whether classic protection wants threads resolved. A blocked merge hints at it.
  if (!facts.branchRules?.threadsMustBeResolved && !isBlocked) return undefined;
  const unresolved = facts.reviewThreads?.filter(({ isResolved }) => !isResolved).length;
  if (unresolved === undefined) return need('reviewThreads');
  return unresolved > 0
    ? stopAfterADay(wait(`it has ${plural(unresolved, 'unresolved review thread')}`, ON.person), pull)
    : undefined;
};
