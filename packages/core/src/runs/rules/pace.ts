/** How each pool stands against its usage window: held, or usable with so much room. */
import {
  currentWindow,
  freshUsage,
  type PoolUsage,
  type UsageSnapshot,
} from '../../formats/usage-snapshot.js';
import { unknown, type Known } from '../../model/known.js';
import { MINUTE, timestamp, type Instant } from '../../model/time.js';
import { namedPools, type PaceOverride } from '../../settings/routing.js';
import type { GivenSettings } from '../../settings/settings.js';

export const MAX_SNAPSHOT_AGE = 45 * MINUTE;

export type PoolSettings = Pick<GivenSettings, 'config' | 'pools'>;

export type PoolState =
  /** With no `until`, nobody knows for how long. */
  | { mode: 'held'; until?: Instant }
  /** Its room is the ceiling less what is used. */
  | { mode: 'normal'; usedPercent: number; ceilingPercent: number }
  /** The snapshot gives it no current window. */
  | { mode: 'unpaced' };

export interface PoolPace {
  standing: PoolState;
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
  const { pace } = settings.config;
  if (!pace) return { pools: new Map(), expired: [] };

  const snapshot = freshUsage(usage ?? unknown('the usage snapshot was not read'), now, MAX_SNAPSHOT_AGE);
  const poolPace = (name: string): PoolPace => {
    const override = pace.overrides.find(({ pool, until }) => pool === name && until > now);
    if (override?.mode === 'hold') return { standing: { mode: 'held', until: override.until }, override };
    if (!snapshot.known) return { standing: { mode: 'held' }, override };
    const entry = snapshot.value.pools.get(name) ?? {};
    const standing = override ? spending(entry, now) : paced(entry, pace.marginPercent, now);
    return { standing, override };
  };
  return {
    pools: new Map(namedPools(settings.config, settings.pools).map((name) => [name, poolPace(name)])),
    blind: snapshot.known ? undefined : snapshot.cause,
    expired: pace.overrides.filter(({ until }) => until <= now),
  };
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
  const notes = pace.expired.map(({ pool, until }) => `override for ${pool} expired at ${minute(until)}`);
  if (pace.blind) notes.unshift(pace.blind);
  return [`pools: ${modes.join(', ')}`, ...notes].join('; ');
}

export function describePool(name: string, pool: PoolPace, { figures = true }: LineOptions = {}): string {
  const words = `${name} ${describeStanding(pool.standing, figures)}`;
  return pool.override ? `${words} (override: ${describeOverride(pool.override)})` : words;
}

/** Such as `spend until 2026-03-03T04:00Z, the release`. */
export function describeOverride({ mode, until, reason }: PaceOverride): string {
  return `${mode} until ${minute(until)}${reason ? `, ${reason}` : ''}`;
}

function describeStanding(standing: PoolState, figures: boolean): string {
  if (standing.mode === 'held' && standing.until !== undefined) return `held until ${minute(standing.until)}`;
  if (standing.mode !== 'normal' || !figures) return standing.mode;
  return `normal ${Math.round(standing.usedPercent)}%/${Math.round(standing.ceilingPercent)}%`;
}

/** Rounded up, so that a hold is over at the time shown. */
function minute(at: Instant): string {
  return timestamp(Math.ceil(at / MINUTE) * MINUTE).replace(/:00Z$/, 'Z');
}
