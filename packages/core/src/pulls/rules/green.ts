/** Whether a head's checks have finished, and whether one that has not failed is green. */
import { NEEDS_HUMAN } from '../../model/issue.js';
import { theOperator } from '../../model/operators.js';
import { HOUR } from '../../model/time.js';
import { listed } from '../../text/line.js';
import { headArrivedAt } from '../arrival.js';
import { digestOfChecks, failuresDependOnRules, isFromReview, isHollow } from '../checks.js';
import { need, ON, skip, wait, type Pause, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { waitForChecks } from './check-stops.js';
import { checkNames, describeFailures, failuresOf } from './failures.js';
import { heldByBotAt } from './holds.js';
import { wasTold } from './waits.js';

/** One round can then answer all that fails. A conflict does not wait: it keeps checks from starting, and voids the rest. */
export const checksFinishing: Rule = (pull) => {
  const { pr, checks, now } = pull;
  const { changeRequest, conflict } = failuresOf(pull);
  const failures = describeFailures(pull);
  if (!failures || conflict || checks.running.length === 0) return undefined;

  const times = [changeRequest?.submittedAt, ...checks.failed.map(({ completedAt }) => completedAt)];
  const past = times.flatMap((at) => (at && at <= now ? at : []));
  const since = past.length > 0 ? Math.min(...past) : headArrivedAt(pr, now);
  return now - since < HOUR
    ? wait(`${failures}, and a round waits up to an hour for ${namesOf(checks.running)}`, ON.checks)
    : undefined;
};

export const checksHeld: Rule = (pull) => {
  const runs = pull.checks.awaitingApproval;
  if (!runs[0]) return undefined;
  const names = listed(runs.map(({ workflowName }) => workflowName));
  const reason = `GitHub holds ${names} until someone approves the run: ${runs[0].url}`;
  return waitForChecks(wait(reason, 'a person who can push'), pull);
};

/** It comes before the review, as nobody is asked to review a head whose checks are running. */
export const checksHang: Rule = (pull) => {
  const { pr, facts, checks, getsRounds, verdict } = pull;
  if (!getsRounds || verdict.state === 'approved' || !hasRunningCheck(pull)) return undefined;
  const plan = waitForChecks(unfinished(checks.running), pull);
  if (plan.step !== 'needs-human') return undefined;
  return pr.hasMergeQueue && !facts.branchRules ? need('branchRules') : plan;
};

export function hasRunningCheck({ checks }: Pick<Pull, 'checks'>): boolean {
  return checks.running.length > 0;
}

export const green: Rule = (pull) => {
  const { pr, facts, checks } = pull;
  // Without a queue every check counts, so one that is running settles it before the rules are paid for.
  const isSettled = !pr.hasMergeQueue && checks.pending.length > 0;
  if (!isSettled && !facts.branchRules) return need('branchRules');
  const pause = whyNotGreen(pull);
  return pause && waitForChecks(pause, pull);
};

/** For a head with no failed check. */
export function whyNotGreen(pull: Pull): Pause | undefined {
  const { pr, checks, config } = pull;
  if (checks.pending.length > 0) {
    if (hasRunningCheck(pull) || pr.checks.some(({ result }) => result === 'WAITING'))
      return unfinished(checks.pending);
    // A required check that was renamed, or that a path filter skips, never starts.
    const isExpected = checks.pending.every((name) => config.expectChecks.includes(name));
    const wanted = isExpected ? 'expectChecks names' : `${pr.baseBranch} requires`;
    return wait(`${wanted} ${namesOf(checks.pending)}, which nothing has started on this head`, ON.checks);
  }
  if (checks.passed.length === 0 && !config.allowNoChecks) {
    const aside = pr.checks.some(({ run }) => isFromReview(run)) ? ', but for what a review started' : '';
    return wait(`no check has reported on its head${aside} (allowNoChecks lets that pass)`, ON.checks);
  }
  return config.distrustEmptyChecks && isHollow(checks.passed)
    ? wait('every check was skipped, neutral or instant, and distrustEmptyChecks is set', ON.person)
    : undefined;
}

function unfinished(names: string[]): Pause {
  return wait(`${namesOf(names)} ${names.length === 1 ? 'has' : 'have'} not finished`, ON.checks);
}

function namesOf(names: string[]): string {
  return checkNames(names.map((name) => ({ name })));
}

/** Whoever re-ran a check may not know of the label. It stays, since a person may be relying on it by now. */
export const stopOutdated: Rule = (pull) => {
  const { pr, facts, trail, checks, config, settings } = pull;
  const stoppedFor = trail.state.stopped && trail.state.checks;
  if (!stoppedFor || heldByBotAt(pull) === undefined || pr.cut.length > 0) return undefined;
  if (hasRunningCheck(pull) || checks.awaitingApproval.length > 0) return undefined;
  const isRed = checks.failed.length > 0;
  const dependsOnRules = isRed ? failuresDependOnRules(pr, settings) : !whyNotGreen(pull);
  if (dependsOnRules && !facts.branchRules) return need('branchRules');
  if (isRed ? digestOfChecks(checks.failed) === stoppedFor : whyNotGreen(pull)) return undefined;

  const result = isRed ? `${checkNames(checks.failed)} failed` : 'they pass';
  const reason = `its checks have run since it was stopped, and ${result}; take ${NEEDS_HUMAN} off to hand it back`;
  const told = `${trail.from} ${isRed ? 'red' : 'green'}`;
  return wasTold(told, pull)
    ? skip(reason, theOperator(config))
    : { ...wait(reason, theOperator(config)), note: { told } };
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
