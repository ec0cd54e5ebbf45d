/** The usage snapshot: a comment that another program keeps up to date with each pool's share of its window. */
import * as z from 'zod';
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { known, unknown, type Known } from '../model/known.js';
import { duration, MINUTE, type Instant } from '../model/time.js';
import { findFences } from '../text/fence.js';

const OPENING = '<!-- bot-usage v1 -->';

/** A figure that the entry lacks, or that cannot be read, is undefined. */
export interface PoolUsage {
  usedPercent?: number;
  allowedPercent?: number;
  burst?: number;
  windowMinutes?: number;
  resetsAt?: Instant;
  /** Any value but `false` holds. Older snapshots give none. */
  hold?: boolean;
  nextDispatchAt?: Instant;
}

export interface UsageSnapshot {
  /** The comment. */
  url: string;
  updatedAt: Instant;
  /** Pools that the snapshot gives as `null` are left out. */
  pools: ReadonlyMap<string, PoolUsage>;
}

const time = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));

function lenient<T>(schema: z.ZodType<T>): z.ZodCatch<z.ZodOptional<z.ZodType<T>>> {
  return schema.optional().catch(undefined);
}

const entry = z
  .object({
    used_percent: lenient(z.number()),
    allowed_percent: lenient(z.number()),
    burst: lenient(z.number()),
    window_minutes: lenient(z.number().positive()),
    resets_at: lenient(time),
    hold: z.boolean().optional().catch(true),
    next_dispatch_at: lenient(time),
  })
  .transform((given): PoolUsage => ({
    usedPercent: given.used_percent,
    allowedPercent: given.allowed_percent,
    burst: given.burst,
    windowMinutes: given.window_minutes,
    resetsAt: given.resets_at,
    hold: given.hold,
    nextDispatchAt: given.next_dispatch_at,
  }));

const schema = z.object({
  schema: z.literal('bot-usage/v1'),
  updated_at: time,
  pools: z.record(z.string(), entry.nullable()).default({}),
});

export function isUsageSnapshot(comment: Comment, bot: Login): boolean {
  return sameAccount(comment.author, bot) && comment.body.startsWith(OPENING);
}

/** The first snapshot by `bot` among an issue's comments. The cause never quotes it: its issue is private. */
export function readUsageSnapshot(comments: readonly Comment[], bot: Login): Known<UsageSnapshot> {
  const comment = comments.find((each) => isUsageSnapshot(each, bot));
  if (!comment) return unknown(`the usage issue has no snapshot by ${bot}`);
  try {
    const [block] = findFences(comment.body, 'json');
    const { updated_at, pools } = schema.parse(JSON.parse(block?.content ?? ''));
    const named = Object.entries(pools).flatMap(([name, usage]) => (usage ? [[name, usage] as const] : []));
    return known({ url: comment.url, updatedAt: updated_at, pools: new Map(named) });
  } catch {
    return unknown('the usage snapshot is not a json block of bot-usage/v1');
  }
}

/** A stale snapshot says nothing of the present. One dated far ahead would never go stale. */
export function freshUsage(usage: Known<UsageSnapshot>, now: Instant, maxAge: number): Known<UsageSnapshot> {
  if (!usage.known) return usage;
  const age = now - usage.value.updatedAt;
  if (age > maxAge) return unknown(`the usage snapshot is ${duration(age)} old`);
  return -age > maxAge ? unknown('the usage snapshot is dated in the future') : usage;
}

/** A pool's current window, with the shares of it that are used and that have passed. */
export interface UsageWindow {
  usedPercent: number;
  passedPercent: number;
  length: number;
  resetsAt: Instant;
}

export function currentWindow(usage: PoolUsage, now: Instant): UsageWindow | undefined {
  const { usedPercent, windowMinutes, resetsAt } = usage;
  if (usedPercent === undefined || windowMinutes === undefined) return undefined;
  if (resetsAt === undefined || resetsAt <= now) return undefined;
  const length = windowMinutes * MINUTE;
  const passedPercent = Math.max(0, (100 * (length - (resetsAt - now))) / length);
  return { usedPercent, passedPercent, length, resetsAt };
}
