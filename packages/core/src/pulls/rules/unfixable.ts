/** Failed checks that no commit can fix, and that therefore get no agent. */
import { wantsAPerson, wasCancelled, wasOverALimit, type Check } from '../../model/check.js';
import { workflowPath, type FailedJob } from '../../model/run.js';
import { SECOND } from '../../model/time.js';
import { checkAddress, newestChecks } from '../checks.js';
import { earlyFailureOf, isCheckout } from '../early-failure.js';
import { need, stop, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { forChecks } from './check-stops.js';
import { checkNames, failsOnlyChecks } from './failures.js';
import { rerun, runsToRepeat } from './flaky.js';

/** What failed in place of the change. */
interface Obstacle {
  check: Check;
  /** It follows the check's name. */
  what: string;
  /** Another attempt may get past it. */
  mayPass: boolean;
  /** The check's own workflow file can cause it. */
  mayBeWorkflow?: true;
}

/** A re-run where `rerunFlaky` allows one, and else a person. One real failure beside them gets its round. */
export const unfixable: Rule = (pull) => {
  const { config, facts } = pull;
  if (!failsOnlyChecks(pull) || facts.failedJobs === null) return undefined;
  if (!facts.failedJobs) return need('failedJobs');
  if (facts.changedFiles === undefined && obstaclesOf(pull).some((one) => one.mayBeWorkflow))
    return need('changedFiles');
  if (fixableChecks(pull).length > 0) return undefined;

  const obstacles = obstaclesOf(pull);
  const repeatable = obstacles.filter(({ check, mayPass }) => mayPass && check.run);
  if (config.rerunFlaky && repeatable.length > 0) {
    if (!facts.failedRuns) return need('failedRuns');
    const checks = repeatable.map(({ check }) => check);
    const runs = runsToRepeat(checks, facts.failedRuns, pull);
    if (runs.length > 0) return rerun(runs, describe(repeatable), pull);
  }
  const reason = `${describe(obstacles)}, which no commit can fix, so no agent is called`;
  return forChecks(stop(`${reason}: ${checkAddress(obstacles[0]?.check, pull.pr)}`), pull);
};

/** The failed checks that the change may be the cause of. */
export function fixableChecks(pull: Pull): Check[] {
  const blocked = obstaclesOf(pull).map(({ check }) => check);
  return pull.checks.failed.filter((check) => !blocked.includes(check) && !sumsUp(check, blocked, pull));
}

function describe(obstacles: readonly Obstacle[]): string {
  const causes = [...new Set(obstacles.map(({ what }) => what))];
  const checksWith = (cause: string): Check[] =>
    obstacles.filter(({ what }) => what === cause).map(({ check }) => check);
  return causes.map((cause) => `${checkNames(checksWith(cause))} ${cause}`).join('; ');
}

function obstaclesOf(pull: Pull): Obstacle[] {
  const { changedFiles = [] } = pull.facts;
  const changesWorkflow = ({ run }: Check): boolean =>
    run !== null && (changedFiles?.includes(workflowPath(run.workflowFile)) ?? true);
  return pull.checks.failed.flatMap((check) => {
    const found = obstacleOf(check, pull);
    return found && !(found.mayBeWorkflow && changesWorkflow(check)) ? { ...found, check } : [];
  });
}

/** What GitHub itself writes at the start of an annotation. */
const NOT_PAID = /^The job was not started because/;
const NO_RUNNER = /^The job (?:was not acquired by Runner|.{0,200} while awaiting a runner)/;
const NOT_DEPLOYED = /^(?:The deployment was rejected|(?:Branch|Tag) .{1,300} is not allowed to deploy to)/;
const TIMED_OUT = /^The (?:job|action)\b.{0,200} has (?:exceeded the maximum execution time|timed out)/;

function obstacleOf(check: Check, pull: Pull): Omit<Obstacle, 'check'> | undefined {
  const { result, id, run } = check;
  const job = jobOf(check, pull);
  const says = (pattern: RegExp): boolean => job?.annotations.some((text) => pattern.test(text)) ?? false;

  if (wantsAPerson(check)) return { what: "stopped for a person's action", mayPass: false };
  if (says(NOT_PAID) || wasOverALimit(check))
    return { what: "never started, over the account's billing or limits", mayPass: true };
  if (says(NO_RUNNER)) return { what: 'found no runner', mayPass: true };
  if (says(NOT_DEPLOYED)) return { what: 'got no access to an environment', mayPass: false };
  if (wasCancelled(check)) {
    const isReal = says(TIMED_OUT) || followsUncountedFailure(check, pull);
    return isReal ? undefined : { what: 'ended as cancelled', mayPass: true };
  }
  if (result === 'STARTUP_FAILURE' || (run && id === null))
    return { what: 'could not start', mayPass: false, mayBeWorkflow: true };
  const early = job && earlyFailureOf(job);
  return early
    ? { what: `ran none of the change (${early})`, mayPass: true, mayBeWorkflow: true }
    : undefined;
}

/** A leg of a matrix that fails takes the others with it, even where it is optional itself. */
function followsUncountedFailure({ run }: Check, { pr, checks }: Pull): boolean {
  return newestChecks(pr.checks).some(
    (other) =>
      run !== null &&
      other.run?.id === run.id &&
      ['FAILURE', 'TIMED_OUT'].includes(other.result) &&
      !checks.failed.includes(other),
  );
}

const LONGEST_SUMMING_UP = 15 * SECOND;

/** A job that only reports on others: it starts after one of them in its run, checks nothing out and ends at once. */
export function sumsUp(check: Check, others: readonly Check[], pull: Pull): boolean {
  const { run, startedAt, completedAt } = check;
  const job = jobOf(check, pull);
  if (!job || startedAt === null || completedAt === null) return false;
  return (
    completedAt - startedAt <= LONGEST_SUMMING_UP &&
    !job.steps.some(isCheckout) &&
    others.some(
      (other) => other !== check && other.run?.id === run?.id && (other.completedAt ?? Infinity) <= startedAt,
    )
  );
}

function jobOf({ id }: Check, { facts }: Pull): FailedJob | undefined {
  return facts.failedJobs?.find((job) => job.id === id);
}
