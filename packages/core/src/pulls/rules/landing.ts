/** The last rules before a merge: the base is the right one, and the branch is up to date. */
import { isAmong } from '../../model/account.js';
import { SETTLED } from '../../model/hold.js';
import { DISPATCH_BRANCH } from '../authorship.js';
import { need, ON, skip, stop, wait, type Merge, type Plan, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { describeGreen } from './green.js';

/** A pull request that sits on another's `dispatch/` branch follows that one's fate. */
export const stack: Rule = ({ pr, facts, config, authorship, getsRounds }) => {
  const { baseBranch, defaultBranch } = pr;
  const isStacked = baseBranch.startsWith(DISPATCH_BRANCH) && baseBranch !== defaultBranch;
  if (!isStacked || authorship?.kind === 'merge-only' || defaultBranch === null) return undefined;
  if (facts.pullRequestsBelow === undefined) return need('pullRequestsBelow');
  if (facts.pullRequestsBelow === null)
    return wait(`too many pull requests come from ${baseBranch}`, ON.person);

  const below = facts.pullRequestsBelow.filter(({ author }) =>
    isAmong(author, [config.bot, pr.author ?? config.bot]),
  );
  if (below.some(({ state }) => state === 'OPEN')) return undefined;
  const [newest] = below;
  const stranded = (reason: string): Plan => (getsRounds ? stop(reason) : wait(reason, ON.person));
  if (!newest) return stranded(`no pull request comes from its base ${baseBranch}`);
  if (newest.state === 'CLOSED')
    return stranded(`pull request ${newest.number} below it was closed unmerged`);

  const landed = `pull request ${newest.number} below it merged into ${newest.baseBranch}`;
  const mayFollow = newest.baseBranch === defaultBranch || newest.baseBranch.startsWith(DISPATCH_BRANCH);
  return mayFollow ? { step: 'retarget', reason: landed, base: newest.baseBranch } : stranded(landed);
};

export const mergeable: Rule = ({ pr }) =>
  pr.mergeable === 'MERGEABLE'
    ? undefined
    : wait('GitHub has not yet worked out whether it can merge', ON.github);

/** On any other branch it would land on work that nobody has approved. */
export const defaultBranch: Rule = ({ pr }) => {
  if (pr.defaultBranch === null) return wait("the repository's default branch is not known", ON.github);
  return pr.baseBranch === pr.defaultBranch
    ? undefined
    : wait(`its base is ${pr.baseBranch}, not the default branch`, `${pr.baseBranch} to merge`);
};

export const behind: Rule = ({ pr, authorship, state, now }) => {
  if (pr.mergeState !== 'BEHIND' || pr.hasMergeQueue) return undefined;
  const reason = `it is behind ${pr.baseBranch}, whose rules want it up to date`;
  if (authorship?.kind === 'merge-only') return skip(reason, ON.author);
  const isUnderWay = state.updated?.sha === pr.head && now - state.updated.at < SETTLED;
  return isUnderWay
    ? wait('its branch is being updated', ON.github)
    : { step: 'update', why: 'behind', reason };
};

export function ready(pull: Pull): Merge {
  const { verdict, queue, config } = pull;
  const approver =
    verdict.state === 'approved' && verdict.by !== 'job' ? verdict.review.author : 'the review job';
  const again =
    queue.removal?.outcome === 'retry'
      ? `; try ${queue.state.tries + 1} of ${config.mergeQueue?.tries ?? 0} after the queue removed it (${queue.removal.why})`
      : '';
  return {
    step: 'merge',
    reason: `approved by ${approver ?? 'a reviewer'}, and ${describeGreen(pull)}${again}`,
  };
}
