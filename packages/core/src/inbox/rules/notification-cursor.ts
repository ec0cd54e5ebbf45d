/** Which notifications a pass lists, and which the next one does. */
import type { InboxState } from '../../formats/inbox-state.js';
import { SECOND, timestamp, type Instant } from '../../model/time.js';
import { LISTING_LAG, LOOKBACK } from './plan.js';

export type NotifyState = Pick<InboxState, 'notify_since' | 'notify_before' | 'notify_modified'>;

export interface NotifyWindow {
  since: Instant;
  /** Where an earlier pass left off, on its way back to `since`. */
  before?: Instant;
}

export interface ListedNotifications {
  /** The time of each thread that was listed, and whether it is done with. */
  threads: { updatedAt: Instant; done: boolean }[];
  /** Older threads are left. */
  more: boolean;
  /** The threads from this time on were listed only in part, as the pass went back to older ones. */
  skippedFrom?: Instant;
  lastModified?: string;
}

export function notifyWindow(
  { notify_since: cursor, notify_before }: NotifyState,
  now: Instant,
): NotifyWindow {
  const from = cursor === undefined ? -Infinity : Math.min(Date.parse(cursor), now) - LISTING_LAG;
  const since = Math.max(from, now - LOOKBACK);
  const before = notify_before === undefined ? since : Date.parse(notify_before);
  return { since, before: before > since ? before : undefined };
}

export function nextNotifyState(
  { since }: NotifyWindow,
  listed: ListedNotifications,
  now: Instant,
): NotifyState {
  const { threads, more, skippedFrom = Infinity, lastModified } = listed;
  if (more) {
    // The oldest second may hold more threads than were listed, so it is listed again.
    const before = Math.min(...threads.map(({ updatedAt }) => updatedAt), now) + SECOND;
    return { notify_since: timestamp(since + LISTING_LAG), notify_before: timestamp(before) };
  }
  const unfinished = threads.filter(({ done }) => !done).map(({ updatedAt }) => updatedAt);
  const leftFrom = Math.min(...unfinished, skippedFrom);
  // A 304 lists nothing, so it must not hide unfinished work, nor a change within the validator's own second.
  const isSettled = leftFrom === Infinity && Date.parse(lastModified ?? '') + SECOND <= now;
  return {
    notify_since: timestamp(Math.min(leftFrom + LISTING_LAG, now)),
    notify_modified: isSettled ? lastModified : undefined,
  };
}
