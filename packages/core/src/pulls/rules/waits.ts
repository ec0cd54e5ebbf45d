/** Waits that only a person may be able to end. */
import { holdEvents } from '../../model/hold.js';
import type { PullRequest } from '../../model/pull-request.js';
import { DAY, type Instant } from '../../model/time.js';
import { ON, stop, wait, type Pause, type Stop } from '../plan.js';
import type { Pull } from '../pull.js';

/**
 * The wait, until nothing has happened to the pull request for a day, and then a stop with the same reason. One that
 * gets no stops waits for the operator from then on.
 */
export function stopAfterADay(pause: Pause, { pr, verdict, getsRounds, config, now }: Pull): Pause | Stop {
  const changes = [
    pr.createdAt,
    headArrivedAt(pr, now),
    pr.baseChangedAt ?? 0,
    holdEvents(pr).at(-1)?.at ?? 0,
    verdict.state === 'approved' ? verdict.review.submittedAt : 0,
  ];
  if (now - Math.max(...changes) <= DAY) return pause;
  const reason = `${pause.reason}, and a day has not changed that`;
  return getsRounds ? stop(reason) : wait(reason, config.operator);
}

/** A commit's own date is whatever its author said, so one in the future says nothing. */
export function headArrivedAt(pr: PullRequest, now: Instant): Instant {
  const firstRun = Math.min(...pr.headRuns.map(({ createdAt }) => createdAt));
  return Math.max(0, ...[pr.headCommittedAt, pr.forcePushedAt ?? 0, firstRun].filter((at) => at <= now));
}

/** What only a person can end is a stop at once. One that gets no stops waits for a person. */
export function forAPerson(reason: string, { getsRounds }: Pull): Pause | Stop {
  return getsRounds ? stop(reason) : wait(reason, ON.person);
}
