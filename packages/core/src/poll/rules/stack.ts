import { isAmong } from '../../model/account.js';
import { DISPATCH_BRANCH } from '../../readiness/authorship.js';
import { need, ON, stop, wait, type Plan, type Rule } from './plan.js';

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
