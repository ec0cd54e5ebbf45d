/** The `pools:` line that ends a pass, and the words for a hold. */
import type { PaceOverride } from '../config/routing.js';
import { MINUTE, timestamp, type Instant } from '../model/time.js';
import type { Pace, PoolPace, PoolState } from './pace.js';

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
