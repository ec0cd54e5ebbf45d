import type { Known } from '../../model/known.js';
import { HOUR, type Instant } from '../../model/time.js';

/** `ask-history`: no time was carried, so a sweep is due only if no agent ran within the interval. */
export type SweepState = 'due' | 'not-due' | 'ask-history';

/** `carried` is unknown where the lookup failed. Taking that for "never" would make every pass a sweep. */
export function sweepDue(carried: Known<Instant | undefined>, sweepHours: number, now: Instant): SweepState {
  if (sweepHours === 0 || !carried.known) return 'not-due';
  if (carried.value === undefined) return 'ask-history';
  return now - carried.value >= sweepHours * HOUR ? 'due' : 'not-due';
}
