/** Which repositories and pull requests a pass begins with, and when the next pass is due. */
import { createHash } from 'node:crypto';
import type { Item, Repository } from '../model/item.js';
import { writes } from '../pulls/plan.js';
import type { PullOutcome } from './pull-requests/pass.js';

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** `2/4`. */
export function parseShard(text: string): Shard | undefined {
  const [, index = 0, count = 0] = (/^(\d{1,3})\s*\/\s*(\d{1,3})$/.exec(text.trim()) ?? []).map(Number);
  return index >= 1 && index <= count ? { index, count } : undefined;
}

/** By a hash of its name alone, so that a repository keeps its shard as others come and go. */
export function isInShard(repository: Repository, { index, count }: Shard): boolean {
  return createHash('sha256').update(repository.toLowerCase()).digest().readUInt32BE(0) % count === index - 1;
}

export interface Envelope {
  admitted: Repository[];
  outside: Repository[];
  /** Where the next pass begins. None at the end of the list. */
  next?: Repository;
  line: string;
}

/** `from` is the carried cursor or, where nothing was carried, the run's number, so that no repository starves. */
export function envelopeOf(
  sorted: readonly Repository[],
  cap: number,
  from: { cursor?: Repository } | { turn: number },
): Envelope {
  const start =
    'turn' in from
      ? (from.turn % Math.max(1, Math.ceil(sorted.length / cap))) * cap
      : Math.max(
          0,
          sorted.findIndex((repository) => repository >= (from.cursor ?? '')),
        );
  const admitted = sorted.slice(start, start + cap);
  const next = sorted[start + cap];
  const digest = createHash('sha256')
    .update(sorted.map((repository) => `${repository}\n`).join(''))
    .digest('hex');
  return {
    admitted,
    outside: sorted.toSpliced(start, cap),
    next,
    line: `envelope: inventory=sha256:${digest} count=${sorted.length} cap=${cap} admitted=${admitted.join(',')} next=${next ?? 'start'}`,
  };
}

export function byItem(a: Item, b: Item): number {
  if (a.repository === b.repository) return a.number - b.number;
  return a.repository < b.repository ? -1 : 1;
}

/** A prime, so that successive runs begin far apart and in time begin everywhere. */
const STRIDE = 7919;

/** Sorted items, beginning where the last pass left off and going round. */
export function beginningAt<T extends Item>(
  sorted: readonly T[],
  from: { cursor?: Item } | { turn: number },
): T[] {
  const start =
    'turn' in from
      ? (from.turn * STRIDE) % Math.max(1, sorted.length)
      : Math.max(
          0,
          sorted.findIndex((item) => byItem(item, from.cursor ?? item) >= 0),
        );
  return [...sorted.slice(start), ...sorted.slice(0, start)];
}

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
