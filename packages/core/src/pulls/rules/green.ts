/** Whether a head that has not failed is green. */
import { outcomeOf } from '../../model/check.js';
import { listed } from '../../text/line.js';
import { isHollow } from '../checks.js';
import { need, ON, wait, type Rule } from '../plan.js';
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
