/** A lane's conditions on whose pull request it is, and on what people have said of it. */
import { isApp } from '../../model/account.js';
import { hasLabel, NEEDS_OPERATOR_APPROVAL } from '../../model/issue.js';
import { isInGroup } from '../../model/people.js';
import { knownMembers } from '../../settings/teams.js';
import { plural } from '../../text/line.js';
import { headArrivedAt } from '../arrival.js';
import { areAgentsOwn } from '../authorship.js';
import { need } from '../plan.js';
import { hasWithdrawnApproval, standingReviews } from '../verdict.js';
import type { Condition } from './condition.js';

export const byItsAuthors: Condition = ({ pr, facts, config, settings, getsRounds }, { authors }) => {
  if (!authors) return getsRounds ? undefined : 'its author gets no rounds, and the lane names no authors';
  const members = knownMembers(authors.teams, settings.teams);
  const isNamed = (canPush: boolean): boolean => isInGroup(pr.author, authors, { canPush, members }, config);
  if (isNamed(facts.authorIsWriter ?? false)) return undefined;
  return facts.authorIsWriter === undefined && isNamed(true)
    ? need('authorIsWriter')
    : "its author is not among the lane's authors";
};

/** A lane for an App such as Dependabot trusts what that App writes, and any writer can push to its branch. */
export const appsOwnCommits: Condition = ({ pr, facts, config, getsRounds }) => {
  if (getsRounds || !isApp(pr.author ?? '')) return undefined;
  if (!facts.commits) return need('commits');
  if (!facts.commits.some(({ sha }) => sha === pr.head))
    return 'GitHub does not list its head among its commits';
  return areAgentsOwn(facts.commits, pr.author, config.bot)
    ? undefined
    : "someone else's commit is on its branch";
};

/** Anyone's request counts here, also one that would not hold back an approved head. */
export const unopposed: Condition = ({ pr, config, trail, verdict }) => {
  const request = standingReviews(pr, config).find(({ state }) => state === 'CHANGES_REQUESTED');
  if (request) return `${request.author ?? 'a reviewer'} requested changes`;
  if (hasWithdrawnApproval(pr, config)) return 'its /approve was taken back';
  if (trail.markers.some(({ marker }) => marker.asked_by === 'command' && marker.sha === pr.head))
    return 'a /bot fix was said of this head, and its round changed nothing';
  return verdict.state === 'none' ? undefined : 'a review leaves it to a person';
};

export const threadsResolved: Condition = ({ facts }) => {
  if (!facts.reviewThreads) return need('reviewThreads');
  const open = facts.reviewThreads.filter(({ isResolved }) => !isResolved).length;
  return open > 0 ? `it has ${plural(open, 'unresolved review thread')}` : undefined;
};

/** The rule `operator-approval` also looks at the issues that it closes, as it does for an approved head. */
export const notReserved: Condition = ({ pr }) =>
  hasLabel(pr.labels, NEEDS_OPERATOR_APPROVAL) ? `it is labelled ${NEEDS_OPERATOR_APPROVAL}` : undefined;

export const noRequiredReview: Condition = ({ pr }) =>
  pr.reviewDecision === 'REVIEW_REQUIRED' ? 'GitHub requires a review, and the bot gives none' : undefined;

/** Otherwise the lane would put back what a person has taken out. What `mergeQueue` tries again is no such case. */
export const notEjected: Condition = ({ pr, queue, now }) =>
  queue.removal?.outcome !== 'retry' && pr.removals.some(({ at }) => at >= headArrivedAt(pr, now))
    ? 'this head was taken out of the merge queue'
    : undefined;
