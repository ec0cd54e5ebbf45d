import { MINUTE, SECOND, type Instant } from '@agent-board/core/model/time';
import type { Settings } from '../settings.js';
import type { Restarts } from '../store/state.js';

/** A turn that lasts this long was healthy, and the backoff starts over. */
const LONG_TURN = 5 * MINUTE;
const MAX_BACKOFF = 5 * MINUTE;
const MAX_QUOTA_BACKOFF = 30 * MINUTE;
const FAST_FAILURE = MINUTE;
const MAX_FAST_FAILURES = 3;

export type RestartLimits = Pick<Settings, 'maxRestarts' | 'windowMs' | 'backoffMs'>;

export interface Restart {
  restarts: Restarts;
  delay: number;
  /** The session keeps failing at once, so it is taken to be the cause. */
  discardSession: boolean;
}

/** The restart after a turn that ended unfinished, or none if the window has had all that it may. */
export function planRestart(
  before: Restarts,
  turn: { lasted: number; failed: boolean },
  limits: RestartLimits,
  now: Instant,
): Restart | undefined {
  const recent = before.recent.filter((at) => now - at < limits.windowMs);
  if (recent.length >= limits.maxRestarts) return undefined;

  const shortTurns = turn.lasted < LONG_TURN ? before.shortTurns + 1 : 0;
  const fastFailures = turn.failed && turn.lasted < FAST_FAILURE ? before.fastFailures + 1 : 0;
  const discardSession = fastFailures >= MAX_FAST_FAILURES;
  return {
    restarts: {
      total: before.total + 1,
      recent: [...recent, now],
      shortTurns,
      fastFailures: discardSession ? 0 : fastFailures,
    },
    delay: limits.backoffMs === 0 ? 0 : Math.min(limits.backoffMs * 2 ** shortTurns, MAX_BACKOFF),
    discardSession,
  };
}

/** The sleep at a quota wall, which uses no restart. If its reset is unknown or has passed, the tries grow rarer. */
export function planQuotaWait(
  before: Restarts,
  turn: { lasted: number; wall?: { resetsAt?: Instant } },
  { backoffMs }: RestartLimits,
  now: Instant,
): Pick<Restart, 'restarts' | 'delay'> {
  const shortTurns = turn.lasted < LONG_TURN ? before.shortTurns + 1 : 0;
  const untilReset = (turn.wall?.resetsAt ?? now) - now;
  const backoff = Math.min(Math.max(backoffMs, SECOND / 2) * 2 ** shortTurns, MAX_QUOTA_BACKOFF);
  return { restarts: { ...before, shortTurns }, delay: Math.max(untilReset + SECOND, backoff) };
}
