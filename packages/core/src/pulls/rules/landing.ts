/** The last rules before a merge: the checks are green, and the base is the right one. */
import { isAmong } from '../../model/account.js';
import { outcomeOf } from '../../model/check.js';
import { SETTLED } from '../../model/hold.js';
import { listed } from '../../text/line.js';
import { DISPATCH_BRANCH } from '../authorship.js';
import { isHollow } from '../checks.js';
import { need, ON, skip, stop, wait, type Merge, type Plan, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { checkNames } from './failures.js';

export const checksHeld: Rule = ({ checks: { awaitingApproval: runs } }) => {
  if (!runs[0]) return undefined;
  const names = listed(runs.map(({ workflowName }) => workflowName));
  return wait(
    `GitHub holds ${names} until someone approves the run: ${runs[0].url}`,
    'a person who can push',
  );
};

export function hasRunningCheck({ pr, checks }: Pick<Pull, 'pr' | 'checks'>): boolean {
  return (
    checks.pending.length > 0 && [...pr.checks, ...pr.headRuns].some((one) => outcomeOf(one) === 'pending')
  );
}

export const green: Rule = ({ pr, facts, checks, config }) => {
  // Without a queue every check counts, so one that is running settles it before the rules are paid for.
  const isSettled = !pr.hasMergeQueue && checks.pending.length > 0;
  if (!isSettled && !facts.branchRules) return need('branchRules');
  if (checks.pending.length > 0) {
    const names = checkNames(checks.pending.map((name) => ({ name })));

    // A required check that was renamed, or that a path filter skips, never starts.
    const reason = hasRunningCheck({ pr, checks })
      ? `${names} ${checks.pending.length === 1 ? 'has' : 'have'} not finished`
      : `${pr.baseBranch} requires ${names}, which nothing has started on this head`;
    return wait(reason, ON.checks);
  }
  if (checks.passed.length === 0 && !config.allowNoChecks) {
    return wait('no check has reported on its head (allowNoChecks lets that pass)', ON.checks);
  }
  return config.distrustEmptyChecks && isHollow(checks.passed)
    ? wait('every check was skipped, neutral or instant, and distrustEmptyChecks is set', ON.person)
    : undefined;
};

/** What a green head's checks did, where that is less than it sounds. */
export function describeGreen({ checks: { passed } }: Pull): string {
  if (passed.length === 0) return 'it has no checks';
  const skipped = passed.filter(({ result }) => result !== 'SUCCESS');
  const which = skipped.length > 0 ? `${checkNames(skipped)} skipped or neutral` : undefined;
  if (isHollow(passed))
    return `green, but every check was skipped, neutral or instant${which ? ` (${which})` : ''}`;
  return which ? `green, with ${which}` : 'green';
}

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
