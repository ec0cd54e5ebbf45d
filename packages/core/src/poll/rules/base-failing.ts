import { outcomeOf, type Check } from '../../model/check.js';
import { DAY } from '../../model/time.js';
import { newestChecks } from '../../readiness/checks.js';
import { checkNames, failsOnlyChecks } from './failures.js';
import { SETTLED } from './holds.js';
import { need, ON, stop, wait, type Rule } from './plan.js';

/** No agent can fix on a branch what is broken on its base. */
export const baseFailing: Rule = (pull) => {
  const { config, pr, state, checks, now } = pull;
  if (!config.waitForBase || !failsOnlyChecks(pull)) return undefined;
  const { baseChecks } = pull.facts;
  if (!baseChecks) return need('baseChecks');
  const waited = state.base_wait?.sha === pr.head ? state.base_wait : undefined;
  const failsThere = (check: Check): boolean => lastResultOn(baseChecks, check) === 'failed';

  if (checks.failed.every(failsThere)) {
    const reason = `${checkNames(checks.failed)} failed, as on ${pr.baseBranch}`;
    if (waited && now - waited.at > DAY) return stop(`${reason}, which has not passed in 24 hours`);
    const pause = wait(reason, `${pr.baseBranch} to pass`);
    return waited ? pause : { ...pause, note: { base_wait: { sha: pr.head, at: now } } };
  }

  if (!waited) return undefined;
  if (state.updated?.sha !== pr.head) {
    const reason = `${pr.baseBranch} no longer fails ${checkNames(checks.failed.filter((check) => !failsThere(check)))}`;
    return { step: 'update', why: 'base-passed', reason };
  }
  // The one update that the wait earned has not moved the head. From here on, the failure is the branch's own.
  return now - state.updated.at < SETTLED ? wait('its branch is being updated', ON.github) : undefined;
};

/** A check that is running, skipped or cancelled on a commit says nothing, so the commit before speaks for it. */
function lastResultOn(commits: Check[][], wanted: Check): 'passed' | 'failed' | undefined {
  for (const checks of commits) {
    const results = newestChecks(checks)
      .filter(({ name, run }) => name === wanted.name && run?.workflowFile === wanted.run?.workflowFile)
      .filter(({ result }) => result !== 'CANCELLED' && result !== 'SKIPPED')
      .map(outcomeOf);
    if (results.includes('failed')) return 'failed';
    if (results.includes('passed')) return 'passed';
  }
  return undefined;
}
