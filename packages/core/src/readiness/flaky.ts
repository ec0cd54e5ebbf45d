import type { Check } from '../model/check.js';
import { failedStep, type FailedJob } from '../model/run.js';
import { identityOf } from './checks.js';

/** What GitHub itself writes, at the start of an annotation, when the machine under a job goes away. */
const RUNNER_LOST =
  /^The (?:(?:hosted|self-hosted) runner\b.{0,200} (?:lost communication with the server|encountered an error while running your job)|runner has received a shutdown signal|job was not acquired by Runner)/i;

const SET_UP_STEPS = ['Set up job', 'Set up runner', 'Initialize containers'];
/** The whole name, so that a step called "Test the checkout page" is not taken for one. */
const CHECKOUT_STEP =
  /^(?:run actions\/checkout@\S+|check ?out(?: the)?(?: (?:code|repo|repository|sources?))?)$/i;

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
  const step = failedStep(job);
  if (step?.conclusion === 'failure' && SET_UP_STEPS.includes(step.name)) return 'its set-up failed';
  if (step?.conclusion === 'failure' && CHECKOUT_STEP.test(step.name)) return 'its checkout failed';
  const passedBefore = headChecks.some(
    (other) => other.result === 'SUCCESS' && identityOf(other) === identityOf(check),
  );
  // Someone may have cancelled it on purpose.
  return passedBefore && check.result !== 'CANCELLED' ? 'it passed on this head before' : undefined;
}
