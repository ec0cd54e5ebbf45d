/** Where a pull request is bound: an allowed base, another pull request's branch, or neither. */
import { sameAccount } from '../../model/account.js';
import type { PullRequestBelow } from '../../model/pull-request.js';
import { matchesAny } from '../../text/pattern.js';
import { authorshipOf, DISPATCH_BRANCH } from '../authorship.js';
import { need, ON, wait, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { forAPerson, stopAfterADay } from './waits.js';

/** The usual names of branches that outlive the pull requests from them. */
const LONG_LIVED =
  /^(?:main|master|trunk|dev|devel|develop|development|next|staging|stable|prod|production|(?:releases?|stable|support|maintenance)[/-]v?\d.*|releases?(?:\/.*)?)$/;

/** Whether `baseBranches` adds this branch to the default one. */
export function isListedBase(branch: string, { pr, config }: Pull): boolean {
  return branch !== pr.defaultBranch && matchesAny(branch, config.baseBranches);
}

/**
 * Of the pull requests from a branch, the followed one whose work the branch was made for. A long-lived branch has
 * none, though pull requests come from it too: it shows by its name, by merging again, or by going on afterwards.
 */
function pullRequestOwning(
  branch: string,
  from: PullRequestBelow[],
  { pr, config }: Pull,
): PullRequestBelow | undefined {
  const head = { ...pr, headBranch: branch, headRepository: pr.repository, fromFork: false };
  const isFollowed = ({ author }: PullRequestBelow): boolean =>
    authorshipOf({ ...head, author }, config) !== undefined;
  if (branch.startsWith(DISPATCH_BRANCH))
    return from.find((one) => isFollowed(one) || sameAccount(one.author, pr.author));

  const isLongLived =
    LONG_LIVED.test(branch) ||
    config.baseBranches.includes(branch) ||
    from.filter(({ state }) => state === 'MERGED').length > 1 ||
    from[0]?.branchMovedOn;
  return isLongLived ? undefined : from.find(isFollowed);
}

/** A pull request that sits on another's branch follows that one's fate. */
export const stack: Rule = (pull) => {
  const { pr, facts, config, authorship } = pull;
  const { baseBranch, defaultBranch } = pr;
  if (baseBranch === defaultBranch || defaultBranch === null) return undefined;
  const below = facts.pullRequestsBelow;
  if (below === undefined) return need('pullRequestsBelow');
  if (below === null)
    return stopAfterADay(wait(`too many pull requests come from ${baseBranch}`, ON.person), pull);
  if (authorship?.kind === 'merge-only' || below.some(({ state }) => state === 'OPEN')) return undefined;

  const owner = pullRequestOwning(baseBranch, below, pull);
  if (!owner) {
    const isOrphan = baseBranch.startsWith(DISPATCH_BRANCH) && !config.baseBranches.includes(baseBranch);
    return isOrphan ? forAPerson(`no pull request comes from its base ${baseBranch}`, pull) : undefined;
  }
  if (owner.state === 'CLOSED')
    return forAPerson(`pull request ${owner.number} below it was closed unmerged`, pull);

  const base = owner.baseBranch;
  const landed = `pull request ${owner.number} below it merged into ${base}`;
  const mayFollow =
    base === defaultBranch ||
    isListedBase(base, pull) ||
    base.startsWith(DISPATCH_BRANCH) ||
    pullRequestOwning(base, owner.below ?? [], pull) !== undefined;
  return mayFollow ? { step: 'retarget', reason: landed, base } : forAPerson(landed, pull);
};

/** On another pull request's branch it would land on work that nobody has approved, or that has already left. */
export const allowedBase: Rule = (pull) => {
  const { baseBranch, defaultBranch } = pull.pr;
  if (defaultBranch === null)
    return stopAfterADay(wait("the repository's default branch is not known", ON.github), pull);
  if (baseBranch === defaultBranch) return undefined;

  const below = pull.facts.pullRequestsBelow ?? [];
  const open = below.find(({ state }) => state === 'OPEN');
  if (open && !outlivesItsPullRequest(baseBranch, pull))
    return wait(
      `its base is ${baseBranch}, the branch of pull request ${open.number}`,
      `${baseBranch} to merge`,
    );
  const ended = pullRequestOwning(baseBranch, below, pull);
  if (ended)
    return wait(`its base is ${baseBranch}, whose pull request ${ended.number} is no longer open`, ON.author);

  const reason = `its base is ${baseBranch}, not the default branch, and baseBranches does not allow it`;
  return isListedBase(baseBranch, pull) ? undefined : stopAfterADay(wait(reason, ON.person), pull);
};

/**
 * A pull request from `develop` can stay open for weeks, and is no reason to wait. A wildcard, though, may have been
 * written with no thought of this branch, so it lets nothing land on an open pull request.
 */
function outlivesItsPullRequest(branch: string, pull: Pull): boolean {
  return (
    LONG_LIVED.test(branch) && (pull.config.baseBranches.includes(branch) || !isListedBase(branch, pull))
  );
}
