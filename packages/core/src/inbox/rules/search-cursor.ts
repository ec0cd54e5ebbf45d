/** Where the search for the operator's comments starts, and where the next pass's does. */
import type { InboxState } from '../../formats/inbox-state.js';
import { timestamp, type Instant } from '../../model/time.js';
import { LISTING_LAG, LOOKBACK } from './plan.js';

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
