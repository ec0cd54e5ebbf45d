import type { Check } from '../../model/check.js';
import { isFinished, type FailedJob, type Run } from '../../model/run.js';
import { DAY } from '../../model/time.js';
import { identityOf } from '../checks.js';
import { earlyFailureOf } from '../early-failure.js';
import { need, ON, wait, type Pause, type Rerun, type Rule, type Stop } from '../plan.js';
import type { CostlyFacts, Pull } from '../pull.js';
import { waitForChecks } from './check-stops.js';
import { failsOnlyChecks } from './failures.js';

/** GitHub re-runs nothing older. */
export const RERUN_WINDOW = 30 * DAY;

type FailedRun = CostlyFacts['failedRuns'][number];

/** A re-run costs cents and an agent dollars. One real failure beside the flaky ones needs the agent anyway. */
export const flaky: Rule = (pull) => {
  const { config, checks, facts } = pull;
  // A run that was only cancelled has a rule of its own, and says nothing against the others being flaky.
  const suspects = checks.failed.filter(({ result }) => result !== 'CANCELLED');
  const areJobs = suspects.length > 0 && suspects.every(({ run, id }) => run && id);
  if (!config.rerunFlaky || !failsOnlyChecks(pull) || !areJobs) return undefined;
  // One request reads the jobs of many heads, and each run takes one of its own.
  if (facts.failedJobs === undefined) return need('failedJobs');
  const jobs = facts.failedJobs;
  if (jobs && !suspects.every(({ run }) => run && flakeIn({ run, jobs }, pull))) return undefined;
  if (!facts.failedRuns) return need('failedRuns');

  const runs = runsToRepeat(suspects, facts.failedRuns, pull);
  const evidence = runs.map((failed) => evidenceFor(failed, pull));
  const allMayRepeat = suspects.every((check) => runs.some(({ run }) => run.id === check.run?.id));
  return allMayRepeat && !evidence.includes(undefined) ? rerun(runs, evidence.join('; '), pull) : undefined;
};

/** The runs of these checks that `rerunFlaky` and GitHub allow another attempt. */
export function runsToRepeat(
  checks: readonly Check[],
  failedRuns: readonly FailedRun[],
  { config: { rerunFlaky = 0 }, now }: Pull,
): FailedRun[] {
  return failedRuns.filter(
    ({ run }) =>
      checks.some((check) => check.run?.id === run.id) &&
      run.attempt <= rerunFlaky &&
      now - run.createdAt < RERUN_WINDOW,
  );
}

export function rerun(failedRuns: readonly FailedRun[], reason: string, pull: Pull): Rerun | Pause | Stop {
  if (!failedRuns.every(({ run }) => isFinished(run))) {
    return waitForChecks(wait(`${reason}; it is re-run once its run has finished`, ON.checks), pull);
  }
  const runs = failedRuns.map(({ run }) => run.id);
  const whole = runs.filter((id) => !pull.pr.checks.some(({ run }) => run?.id === id));
  return { step: 'rerun', reason, runs, whole };
}

/** A run is flaky where each of its failures is, or only followed from one that is. */
export function flakeIn(
  { run, jobs }: { run: Pick<Run, 'id'>; jobs: readonly FailedJob[] },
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

/** What GitHub itself writes, at the start of an annotation, when the machine under a job goes away. */
const RUNNER_LOST =
  /^The (?:(?:hosted|self-hosted) runner\b.{0,200} (?:lost communication with the server|encountered an error while running your job)|runner has received a shutdown signal|job was not acquired by Runner)/i;

/**
 * Why this failure looks like infrastructure, if it does. Only what happened counts, never a word in a log: a
 * "403" may be a real and lasting fault. `headChecks` are all the head's checks, superseded ones too.
 */
export function flakeEvidence(
  check: Check,
  job: FailedJob,
  headChecks: readonly Check[],
): string | undefined {
  if (job.annotations.some((annotation) => RUNNER_LOST.test(annotation))) return 'its runner was lost';
  const early = earlyFailureOf(job);
  if (early) return early;
  const passedBefore = headChecks.some(
    (other) => other.result === 'SUCCESS' && identityOf(other) === identityOf(check),
  );
  // Someone may have cancelled it on purpose.
  return passedBefore && check.result !== 'CANCELLED' ? 'it passed on this head before' : undefined;
}
