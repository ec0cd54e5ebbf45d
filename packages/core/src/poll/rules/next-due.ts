import type { PullOutcome } from '../pass.js';
import { writes } from './plan.js';

export const SHORTEST_INTERVAL = 300;
const LONGEST_INTERVAL = 21_600;

/** Seconds until the next pass: five minutes while anything moves, doubling while nothing does. */
export function nextInterval(isBusy: boolean, last = SHORTEST_INTERVAL): number {
  return isBusy ? SHORTEST_INTERVAL : Math.min(LONGEST_INTERVAL, last * 2);
}

/** Whether this pull request can change soon without a person's doing. */
export function isInFlight({ decided, rule, plan, error, leftOver }: PullOutcome): boolean {
  if (error !== undefined || leftOver !== undefined) return true;
  if (plan.step === 'needs-human' || ['held', 'closed', 'fix-bounds'].includes(rule)) return false;
  return writes(plan) || decided?.pull.getsRounds === true;
}
