/** How each pool stands against its usage window: held, or usable with so much room. */
import {
  currentWindow,
  freshUsage,
  type PoolUsage,
  type UsageSnapshot,
} from '../../formats/usage-snapshot.js';
import { unknown, type Known } from '../../model/known.js';
import { MINUTE, minuteAfter, type Instant } from '../../model/time.js';
import { findPool } from '../../settings/pools.js';
import type { PaceOverride } from '../../settings/routing.js';
import type { Settings } from '../../settings/settings.js';
import { roomAt, totalSince, WEEK, type Charge } from './charges.js';

const MAX_SNAPSHOT_AGE = 45 * MINUTE;

export interface PoolSettings extends Pick<Settings, 'pools' | 'namedPools'> {
  config: Pick<Settings['config'], 'pace'>;
}

export type PoolState =
  /** With no `until`, nobody knows for how long. */
  | { mode: 'held'; until?: Instant }
  /** Its room is the ceiling less what is used. */
  | { mode: 'normal'; usedPercent: number; ceilingPercent: number }
  /** The snapshot gives it no current window. */
  | { mode: 'unpaced' };

export interface PoolPace {
  standing: PoolState;
  /** A run on it met a quota wall. */
  isWalled?: true;
  /** The override in force. */
  override?: PaceOverride;
}

export interface Pace {
  /** Every pool that a setting names, in name order. Without `pace` there are none, and nothing is held. */
  pools: ReadonlyMap<string, PoolPace>;
  /** Why every pool is held, when the snapshot is missing or stale. */
  blind?: string;
  expired: PaceOverride[];
}

/** `usage` is undefined where it was not read, which with `pace` set holds every pool. */
export function paceOf(settings: PoolSettings, usage: Known<UsageSnapshot> | undefined, now: Instant): Pace {
  const snapshot = freshUsage(usage ?? unknown('the usage snapshot was not read'), now, MAX_SNAPSHOT_AGE);
  const pace = withOverrides(settings, now, (name, isSpending) => {
    if (!snapshot.known) return { mode: 'held' };
    const entry = snapshot.value.pools.get(name) ?? {};
    return isSpending ? spending(entry, now) : paced(entry, settings.config.pace?.marginPercent ?? 0, now);
  });
  return { ...pace, blind: settings.config.pace && !snapshot.known ? snapshot.cause : undefined };
}

/** A pool's room is the share of its `weeklyUsd` that the rolling week has not charged. */
export function paceByCharges(settings: PoolSettings, charges: readonly Charge[], now: Instant): Pace {
  const stateOf = (name: string, isSpending: boolean): PoolState => {
    const { weeklyUsd: limit, budgetUsd: budget = 0 } = findPool(settings.pools, name) ?? {};
    if (limit === undefined) return { mode: 'unpaced' };
    const own = charges.filter(({ pool }) => pool === name);
    const until = isSpending ? undefined : roomAt(own, { window: WEEK, limit, budget }, now);
    const usedPercent = (100 * totalSince(own, now - WEEK)) / limit;
    return until === undefined
      ? { mode: 'normal', usedPercent, ceilingPercent: 100 }
      : { mode: 'held', until };
  };
  const paced = Object.keys(settings.pools).filter((name) => findPool(settings.pools, name)?.weeklyUsd);
  return withOverrides(settings, now, stateOf, paced);
}

function withOverrides(
  { config, namedPools }: PoolSettings,
  now: Instant,
  stateOf: (pool: string, isSpending: boolean) => PoolState,
  unnamed: readonly string[] = [],
): Pace {
  const { overrides = [] } = config.pace ?? {};
  const poolPace = (name: string): PoolPace => {
    const override = overrides.find(({ pool, until }) => pool === name && until > now);
    const isHeld = override?.mode === 'hold';
    return {
      standing: isHeld ? { mode: 'held', until: override.until } : stateOf(name, !!override),
      override,
    };
  };
  const names = config.pace ? [...new Set([...namedPools, ...unnamed])].sort() : [];
  return {
    pools: new Map(names.map((name) => [name, poolPace(name)])),
    expired: overrides.filter(({ until }) => until <= now),
  };
}

/** Stands for the pool of runs that no setting gives one. It is no valid name, so it is never a real pool's. */
export const NO_POOL = '(default)';

/** A wall holds its pool whatever its pace, and no override lifts it. */
export function withWalls(pace: Pace, holds: ReadonlyMap<string, Instant>): Pace {
  const pools = new Map(pace.pools);
  for (const [name, until] of holds) {
    const { standing } = pools.get(name) ?? {};
    const isHeldLonger = standing?.mode === 'held' && (standing.until ?? Infinity) > until;
    if (!isHeldLonger) pools.set(name, { standing: { mode: 'held', until }, isWalled: true });
  }
  return { ...pace, pools };
}

function paced(usage: PoolUsage, marginPercent: number, now: Instant): PoolState {
  if (usage.hold) return { mode: 'held', until: usage.nextDispatchAt };
  const window = currentWindow(usage, now);
  if (!window) return { mode: 'unpaced' };

  const { usedPercent, passedPercent, length, resetsAt } = window;
  if (usage.hold === false) {
    const ceilingPercent = (usage.allowedPercent ?? passedPercent) + (usage.burst ?? 0);
    return { mode: 'normal', usedPercent, ceilingPercent };
  }

  // An older snapshot gives no verdict, so the pool is judged here.
  if (usedPercent >= 100) return { mode: 'held', until: resetsAt };
  const aheadPercent = usedPercent - marginPercent - passedPercent;
  if (aheadPercent > 0) return { mode: 'held', until: now + (length * aheadPercent) / 100 };
  return { mode: 'normal', usedPercent, ceilingPercent: passedPercent };
}

/** An override lifts our pacing, not caps. The snapshot's own hold may be a cap, so it stays too. */
function spending(usage: PoolUsage, now: Instant): PoolState {
  const { usedPercent = 0, resetsAt, hold } = usage;
  const isUsedUp = usedPercent >= 100 && (resetsAt === undefined || resetsAt > now);
  return isUsedUp && !hold ? { mode: 'held', until: resetsAt } : paced(usage, Infinity, now);
}

export interface LineOptions {
  /** `false` leaves out the percentages, for readers who may not see the snapshot's repository. */
  figures?: boolean;
}

/** Such as `pools: a normal 40%/55%, b held until 2026-03-03T04:00Z, c unpaced`. None where no pool is paced. */
export function poolsLine(pace: Pace, options: LineOptions = {}): string | undefined {
  if (pace.pools.size === 0) return undefined;
  const modes = [...pace.pools].map(([name, pool]) => describePool(name, pool, options));
  const notes = pace.expired.map(
    ({ pool, until }) => `override for ${pool} expired at ${minuteAfter(until)}`,
  );
  if (pace.blind) notes.unshift(pace.blind);
  return [`pools: ${modes.join(', ')}`, ...notes].join('; ');
}

export function describePool(name: string, pool: PoolPace, { figures = true }: LineOptions = {}): string {
  const words = `${name} ${describeStanding(pool.standing, figures)}${pool.isWalled ? ' by a quota wall' : ''}`;
  return pool.override ? `${words} (override: ${describeOverride(pool.override)})` : words;
}

/** Such as `spend until 2026-03-03T04:00Z, the release`. */
function describeOverride({ mode, until, reason }: PaceOverride): string {
  return `${mode} until ${minuteAfter(until)}${reason ? `, ${reason}` : ''}`;
}

function describeStanding(standing: PoolState, figures: boolean): string {
  if (standing.mode === 'held' && standing.until !== undefined)
    return `held until ${minuteAfter(standing.until)}`;
  if (standing.mode !== 'normal' || !figures) return standing.mode;
  return `normal ${Math.round(standing.usedPercent)}%/${Math.round(standing.ceilingPercent)}%`;
}
