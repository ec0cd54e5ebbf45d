/** Where the search for the operator's comments and the list of notifications start, in this pass and the next. */
import type { InboxState } from '../../../formats/poll-state.js';
import { SECOND, timestamp, type Instant } from '../../../model/time.js';
import { LISTING_LAG, LOOKBACK } from './remarks.js';

export const SEARCH_PAGES = 3;
export const SEARCH_PAGE_SIZE = 20;
/** GitHub serves a thousand results. */
const LAST_PAGE = 50;

export type SearchState = Pick<InboxState, 'operator_cursor' | 'operator_page' | 'operator_paged_at'>;

export interface SearchPosition {
  from: Instant;
  page: number;
  pagedAt?: Instant;
}

export interface Searched {
  /** Oldest update first. */
  threads: { updatedAt: Instant; done: boolean }[];
  more: boolean;
  /** A run was started, so the next pass gets further on these same pages. */
  started: boolean;
}

export function searchPosition(state: SearchState, now: Instant): SearchPosition {
  const { operator_cursor: cursor, operator_page: page = 1, operator_paged_at: pagedAt } = state;
  const from = cursor === undefined ? -Infinity : Math.min(Date.parse(cursor), now) - LISTING_LAG;
  // A page number means something only in the search that it came from.
  if (from < now - LOOKBACK) return { from: now - LOOKBACK, page: 1 };
  return { from, page, pagedAt: pagedAt === undefined ? undefined : Date.parse(pagedAt) };
}

export function searchState({ from, page, pagedAt }: SearchPosition): SearchState {
  return {
    operator_cursor: timestamp(from + LISTING_LAG),
    operator_page: page > 1 ? page : undefined,
    operator_paged_at: pagedAt === undefined ? undefined : timestamp(pagedAt),
  };
}

/** It moves by time where it can: an update moves a thread to the end, and so shifts every page after it. */
export function nextPosition(position: SearchPosition, searched: Searched, now: Instant): SearchPosition {
  if (position.page > 1) return nextPage(position, searched, now);
  const { threads, more, started } = searched;
  const unfinished = threads.find(({ done }) => !done);
  const resumeAt = (unfinished ?? (more ? threads.at(-1) : undefined))?.updatedAt ?? now;
  const from = Math.max(position.from, Math.min(resumeAt, now - LISTING_LAG));
  const wouldListTheSame = more && !started && threads.every(({ updatedAt }) => updatedAt >= from);
  if (!wouldListTheSame) return { from, page: 1 };
  return { from, page: 1 + SEARCH_PAGES, pagedAt: unfinished ? undefined : now };
}

function nextPage(
  position: SearchPosition,
  { threads, more, started }: Searched,
  now: Instant,
): SearchPosition {
  const { from } = position;
  const pagedAt = threads.every(({ done }) => done) ? position.pagedAt : undefined;
  const page = position.page + (started ? 0 : SEARCH_PAGES);
  if ((more || started) && page <= LAST_PAGE) return { from, page, pagedAt };
  // A thread updated since the paging began may have moved another onto a page that was already read.
  const lastUpdate = threads.at(-1)?.updatedAt ?? now;
  const missedNone = !more && pagedAt !== undefined && lastUpdate < pagedAt - LISTING_LAG;
  return { from: missedNone ? now - LISTING_LAG : from, page: 1 };
}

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
