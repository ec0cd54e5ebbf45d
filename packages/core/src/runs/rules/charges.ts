/** What past runs are charged. A cost that is not known whole is never less than the pool's budget. */
import { costsIn, type PostedRecord, type RunTitle } from '../../formats/run.js';
import type { RunJobs } from '../../formats/run-jobs.js';
import { sameItem, type Item } from '../../model/item.js';
import type { Run } from '../../model/run.js';
import { DAY, minuteAfter, type Instant } from '../../model/time.js';
import { findPool, type Pools } from '../../settings/pools.js';
import type { SpendLimits } from '../../settings/spend.js';
import { dollars } from '../../text/line.js';

export const WEEK = 7 * DAY;
/** A cost is the word of the agent's own job, so one absurd figure must not stop the fleet for a week. */
const MOST_BUDGETS = 2;

/** A run with what is on record of it. */
export interface PastRun {
  run: Run;
  /** Absent for the supervisor's runs, and for a title that is not ours. */
  title?: RunTitle;
  pool?: string;
  /**
   * The one that compose gives a run whose title names none. The run counts towards it, but at the largest budget:
   * the settings may have changed since, and a caller's title may leave out the pool that it was given.
   */
  defaultPool?: string;
  /** From its notes on its item, oldest first. */
  records: PostedRecord[];
  /** Absent where its jobs were not read, or could not be. */
  jobs?: RunJobs;
}

export interface Charge {
  at: Instant;
  usd: number;
  /** `unpriced` and `partial` are charged by the budget. `free` started no model. */
  basis: 'recorded' | 'flat' | 'partial' | 'unpriced' | 'free';
  run?: number;
  item?: Item;
  pool?: string;
}

type Amount = Pick<Charge, 'at' | 'usd'>;

export function chargeOf({ run, title, pool, defaultPool, records, jobs }: PastRun, pools: Pools): Charge {
  const about = { at: run.createdAt, run: run.id, item: title?.item, pool: pool ?? defaultPool };
  const costs = costsIn(records);
  const attempts = Math.max(jobs?.modelStarts ?? run.attempt, Math.min(costs.length, run.attempt));
  if (attempts === 0) return { ...about, usd: 0, basis: 'free' };

  const budget = budgetOf(pool, pools);
  if (pool && findPool(pools, pool)?.flatRate) return { ...about, usd: attempts * budget, basis: 'flat' };
  const recorded = costs.map(({ usd, partial }) =>
    Math.max(partial ? budget : 0, budget > 0 ? Math.min(usd, MOST_BUDGETS * budget) : usd),
  );
  const unrecorded = Math.max(0, attempts - costs.length);
  const usd = sum(recorded) + unrecorded * budget;
  if (costs.length === 0) return { ...about, usd, basis: 'unpriced' };
  return {
    ...about,
    usd,
    basis: unrecorded > 0 || costs.some(({ partial }) => partial) ? 'partial' : 'recorded',
  };
}

/** A run that has just started, or is about to. */
export function chargeAhead(pool: string | undefined, pools: Pools, at: Instant, item?: Item): Charge {
  return { at, usd: budgetOf(pool, pools), basis: 'unpriced', pool, item };
}

/** An unknown pool may be any of them. */
export function budgetOf(pool: string | undefined, pools: Pools): number {
  const own = pool === undefined ? undefined : findPool(pools, pool)?.budgetUsd;
  return own ?? Math.max(0, ...Object.values(pools).map(({ budgetUsd = 0 }) => budgetUsd));
}

export function totalSince(charges: readonly Amount[], since: Instant): number {
  return sum(charges.filter(({ at }) => at > since).map(({ usd }) => usd));
}

/** When enough charges will have left a rolling window for `budget` more to fit. `undefined` if it fits now. */
export function roomAt(
  charges: readonly Amount[],
  { window, limit, budget }: { window: number; limit: number; budget: number },
  now: Instant,
): Instant | undefined {
  const fitsAt = (at: Instant): boolean => sum([totalSince(charges, at - window), budget]) <= limit;
  if (fitsAt(now)) return undefined;
  const departures = charges.map(({ at }) => at + window).filter((at) => at > now);
  return departures.sort((a, b) => a - b).find(fitsAt) ?? now + window;
}

export interface RollingLimit {
  key: 'dailyUsd' | 'weeklyUsd';
  window: number;
  /** Such as "24 hours". */
  span: string;
}

export const ROLLING_LIMITS: RollingLimit[] = [
  { key: 'dailyUsd', window: DAY, span: '24 hours' },
  { key: 'weeklyUsd', window: WEEK, span: '7 days' },
];

/** Why a run with this budget would exceed `spend.dailyUsd` or `spend.weeklyUsd`, by the one that holds it longest. */
export function pastRollingLimit(
  charges: readonly Amount[],
  budget: number,
  spend: SpendLimits,
  now: Instant,
): string | undefined {
  const passed = ROLLING_LIMITS.flatMap(({ key, window, span }) => {
    const limit = spend[key];
    const until = limit === undefined ? undefined : roomAt(charges, { window, limit, budget }, now);
    if (limit === undefined || until === undefined) return [];
    const charged = `${dollars(totalSince(charges, now - window))} is charged in the last ${span}`;
    const reason = `${charged}, so a run of up to ${dollars(budget)} would exceed spend.${key} (${dollars(limit)}); there is no room until ${minuteAfter(until)}`;
    return [{ until, reason }];
  });
  return passed.sort((a, b) => b.until - a.until)[0]?.reason;
}

export function pastItemLimit(
  itemUsd: number,
  budget: number,
  { perItemUsd }: SpendLimits,
): string | undefined {
  return perItemUsd !== undefined && sum([itemUsd, budget]) > perItemUsd
    ? `its runs are charged ${dollars(itemUsd)}, so another of up to ${dollars(budget)} would exceed spend.perItemUsd (${dollars(perItemUsd)})`
    : undefined;
}

/** What these items' runs are charged since a time. A run that is older than the charges counts at what its note says. */
export function itemTotal(
  items: readonly Item[],
  since: Instant,
  { charges, records }: { charges: readonly Charge[]; records: readonly PostedRecord[] },
): number {
  const own = charges.filter(({ item }) => item && items.some((other) => sameItem(item, other)));
  const older = records.filter(({ run, at }) => at > since && !charges.some((charge) => charge.run === run));
  return sum([totalSince(own, since), ...costsIn(older).map(({ usd }) => usd)]);
}

/** A note has four decimals, so rounding to them keeps 0.1 + 0.2 within a limit of 0.3. */
export function sum(amounts: readonly number[]): number {
  return Math.round(amounts.reduce((total, usd) => total + usd, 0) * 10_000) / 10_000;
}
