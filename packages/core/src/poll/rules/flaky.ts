import type { Check } from '../../model/check.js';
import { isFinished } from '../../model/run.js';
import { DAY } from '../../model/time.js';
import { flakeEvidence } from '../../readiness/flaky.js';
import type { Pull } from './case.js';
import type { CostlyFacts } from './facts.js';
import { failsOnlyChecks } from './failures.js';
import { need, ON, wait, type Rule } from './plan.js';

/** GitHub re-runs nothing older. */
export const RERUN_WINDOW = 30 * DAY;

type FailedRun = CostlyFacts['failedRuns'][number];

/** A re-run costs cents and an agent dollars. One real failure beside the flaky ones needs the agent anyway. */
export const flaky: Rule = (pull) => {
  const { config, checks, facts, now } = pull;
  const { rerunFlaky } = config;
  if (!rerunFlaky || !failsOnlyChecks(pull) || checks.failed.some(({ run, id }) => !run || !id))
    return undefined;
  const { failedRuns } = facts;
  if (!failedRuns) return need('failedRuns');

  const wasRead = (check: Check): boolean => failedRuns.some(({ run }) => run.id === check.run?.id);
  const mayRerun = ({ run }: FailedRun): boolean =>
    run.attempt <= rerunFlaky && now - run.createdAt < RERUN_WINDOW;
  const evidence = failedRuns.map((failed) => evidenceFor(failed, pull));
  if (!checks.failed.every(wasRead) || !failedRuns.every(mayRerun) || evidence.includes(undefined))
    return undefined;

  const reason = evidence.join('; ');
  if (!failedRuns.every(({ run }) => isFinished(run))) {
    return wait(`${reason}; it is re-run once its run has finished`, ON.checks);
  }
  return { step: 'rerun', reason, runs: failedRuns.map(({ run }) => run.id) };
};

/** A run is flaky where each of its failures is, or only followed from one that is. */
export function flakeIn(
  { run, jobs }: FailedRun,
  { checks, pr }: Pick<Pull, 'checks' | 'pr'>,
): { check: Check; why: string } | undefined {
  const failed = checks.failed.filter((check) => check.run?.id === run.id);
  const flakes = failed.flatMap((check) => {
    const job = jobs.find(({ id }) => id === check.id);
    const why = job && flakeEvidence(check, job, pr.checks);
    return why ? [{ check, why }] : [];
  });
  // The rest of a matrix is cancelled with it, and a job that sums up the others fails after it.
  const follows = (check: Check): boolean =>
    check.result === 'CANCELLED' ||
    flakes.some(
      (flake) => flake.check === check || (check.startedAt ?? 0) > (flake.check.completedAt ?? Infinity),
    );
  return failed.every(follows) ? flakes[0] : undefined;
}

function evidenceFor(failed: FailedRun, pull: Pull): string | undefined {
  const flake = flakeIn(failed, pull);
  return flake && `check ${flake.check.name} looks flaky: ${flake.why}`;
}
