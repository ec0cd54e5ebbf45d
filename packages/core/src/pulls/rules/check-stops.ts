/** Stops that only checks are behind. */
import { outcomeOf } from '../../model/check.js';
import { DAY } from '../../model/time.js';
import { digestOfChecks, runsAmongChecks } from '../checks.js';
import type { Pause, Stop } from '../plan.js';
import type { Pull } from '../pull.js';
import { stopAfterADay } from './waits.js';

/** The wait, and a stop after a day. A check that is running has a day from its own start, as it may be a re-run. */
export function waitForChecks(pause: Pause, pull: Pull): Pause | Stop {
  const { pr, now } = pull;
  const isPending = (one: { result: string }): boolean => outcomeOf(one) === 'pending';
  const starts = [
    ...pr.checks.filter(isPending).map(({ startedAt }) => startedAt ?? 0),
    ...runsAmongChecks(pr)
      .filter(isPending)
      .map(({ createdAt, updatedAt = createdAt }) => updatedAt),
  ];
  if (starts.some((at) => at <= now && now - at <= DAY)) return pause;
  const plan = stopAfterADay(pause, pull);
  return plan.step === 'needs-human' ? forChecks(plan, pull) : plan;
}

/** Records that only the checks are behind this stop, so that a person is told when they change. */
export function forChecks(plan: Stop, { checks }: Pull, errors?: string[]): Stop {
  return { ...plan, record: { checks: digestOfChecks(checks.failed), errors } };
}
