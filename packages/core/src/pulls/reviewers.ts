/** Whom to turn to for the approval that a head lacks. */
import { isApp, sameAccount, type Login } from '../model/account.js';
import { hasLabel, NEEDS_OPERATOR_APPROVAL } from '../model/issue.js';
import { isOperator, operatorNames } from '../model/operators.js';
import { distinct } from '../settings/fields.js';
import { knownMembers } from '../settings/teams.js';
import { isOfHead } from './arrival.js';
import { feedbackGivers } from './feedback.js';
import { ownOwnerOf } from './owner.js';
import type { Pull } from './pull.js';
import { mayApprove, NO_EVIDENCE, standingRequests } from './verdict.js';

/** Whose approval would do: anyone's that counts, or only an operator's. */
export type Wanted = 'reviewers' | 'operators';

/**
 * Logins and `org/team`s: whoever gave feedback, else its owner, else `approvers`, else the operator. Never its author,
 * or someone who has approved this head already. It is empty where that leaves nobody.
 */
export function whoReviews(pull: Pull, wanted: Wanted): string[] {
  const { pr, facts, config } = pull;
  const hasApproved = (name: string): boolean =>
    pr.reviews.some(
      (review) => sameAccount(review.author, name) && review.state === 'APPROVED' && isOfHead(review, pr),
    );
  const mayBeAsked = (name: string): boolean =>
    !sameAccount(name, pr.author) && !isApp(name) && !hasApproved(name);

  const isOperators = wanted === 'operators' || hasLabel(pr.labels, NEEDS_OPERATOR_APPROVAL);
  const owner = ownOwnerOf(pr, {}, config);
  const objectors = standingRequests(pr, config, facts.reviewEvidence ?? NO_EVIDENCE);
  const choices = [
    [...objectors.flatMap(({ author }) => author ?? []), ...feedbackGivers(pull)],
    owner && (isOperators ? isOperator(owner, config) : ownerMayApprove(owner, pull)) ? [owner] : [],
    isOperators ? [] : [...config.approvers.logins, ...config.approvers.teams],
    operatorNames(config).filter(mayBeAsked).slice(0, 1),
  ];
  return choices.map((names) => distinct(names.filter(mayBeAsked))).find(({ length }) => length > 0) ?? [];
}

/** Whether an owner can push is not read. If they cannot, their approval does not count, and the next are asked. */
function ownerMayApprove(owner: Login, { pr, config, settings }: Pull): boolean {
  const members = knownMembers(config.approvers.teams, settings.teams);
  return mayApprove({ author: owner, authorCanPush: true }, pr, config, members);
}
