/** Runs that got nowhere for a cause outside their item, and what that holds back: a pool, or a repository. */
import { isQuotaWall, readRunTitle } from '../../formats/run.js';
import { sameRepository, type Repository } from '../../model/item.js';
import { hasFailed, isFinished, type Run } from '../../model/run.js';
import { HOUR, type Instant } from '../../model/time.js';
import type { PastRun } from './charges.js';
import { NO_POOL } from './pace.js';

export const LONGEST_WALL = 6 * HOUR;
const WALL_WITH_NO_RESET = HOUR;
const BREAKER_ITEMS = 3;
export const BREAKER_PAUSE = HOUR;

/** Until when each pool is held by a quota wall. A run with no pool holds `NO_POOL`, and the one that it got. */
export function quotaHolds(past: readonly PastRun[], now: Instant): Map<string, Instant> {
  const holds = new Map<string, Instant>();
  for (const { pool = NO_POOL, defaultPool = pool, records } of past) {
    for (const { wall, at } of records) {
      if (wall?.kind !== 'quota') continue;
      // A reset that had already passed when the run ended says no more than none.
      const reset = wall.resetsAt && wall.resetsAt > at ? wall.resetsAt : at + WALL_WITH_NO_RESET;
      const until = Math.min(reset, at + LONGEST_WALL);
      for (const name of [pool, defaultPool])
        if (until > Math.max(now, holds.get(name) ?? 0)) holds.set(name, until);
    }
  }
  return holds;
}

/** A repository's newest runs, for as long as each failed. Only these can have tripped its breaker. */
export function failingStreak(repository: Repository, runs: readonly Run[]): Run[] {
  const ended = runs
    .filter((run) => sameRepository(readRunTitle(run.title)?.item.repository, repository))
    .filter((run) => isFinished(run) && run.conclusion !== 'cancelled')
    .sort((a, b) => b.updatedAt - a.updatedAt);
  const streak = leading(ended, hasFailed);
  return countItems(streak) >= BREAKER_ITEMS ? streak : [];
}

/** When the last of the failures that tripped the breaker ended, or `null` if it is not tripped. */
export function trippedAt(streak: readonly PastRun[]): Instant | null {
  // A run that compose refused, or that met a quota wall, says nothing about its repository.
  const telling = streak.filter(({ jobs, records }) => !jobs?.refusal && !records.some(isQuotaWall));
  const failures = leading(telling, didNoWork).map(({ run }) => run);
  return countItems(failures) >= BREAKER_ITEMS ? (failures[0]?.updatedAt ?? null) : null;
}

export function describeBreaker(repository: Repository): string {
  return `runs on ${BREAKER_ITEMS} items of ${repository} failed in a row before a model did any work, so it gets one try an hour after each failure`;
}

function didNoWork({ jobs, records }: PastRun): boolean {
  const last = records.at(-1);
  return last ? last.cost?.usd === 0 && (!last.cost.partial || !!last.wall) : jobs?.modelStarts === 0;
}

function leading<T>(all: readonly T[], matches: (one: T) => boolean): T[] {
  const end = all.findIndex((one) => !matches(one));
  return all.slice(0, end < 0 ? undefined : end);
}

function countItems(runs: readonly Run[]): number {
  return new Set(runs.map(({ title }) => readRunTitle(title)?.item.number)).size;
}
