import type { GitHub } from '../github/client.js';
import { readNotifications, type Notification, type NotificationPage } from '../github/notifications.js';
import type { Instant } from '../model/time.js';
import type { NotifyWindow } from './rules/notification-cursor.js';

const OLDER_PAGES = 3;
const MAX_OLDER_PAGES = 10;

export interface NotificationListing extends NotificationPage {
  /** Set where the listing jumped back to older threads, and so is whole only before this time. */
  skippedFrom?: Instant;
}

/**
 * The newest page and, where the last pass left pages, those before the oldest thread that it listed. So threads
 * that stay unread cannot keep older ones out of reach. `null` if nothing has changed since `lastModified`.
 */
export async function listNotifications(
  github: GitHub,
  { since, before }: NotifyWindow,
  lastModified: string | undefined,
): Promise<NotificationListing | null> {
  const newest = await readNotifications(github, { since }, lastModified);
  if (!newest?.more || before === undefined) return newest;

  const older: Notification[] = [];
  let more = true;
  // Within one second only page numbers give a position, so that second is read to its end.
  const isOneSecond = (): boolean => older.every(({ updatedAt }) => updatedAt === older[0]?.updatedAt);
  for (let page = 1; more && page <= (isOneSecond() ? MAX_OLDER_PAGES : OLDER_PAGES); page++) {
    const listed = await readNotifications(github, { since, before, page });
    older.push(...(listed?.notifications ?? []));
    more = listed?.more ?? false;
  }
  const byId = new Map([...older, ...newest.notifications].map((thread) => [thread.id, thread]));
  const meets = newest.notifications.some(({ updatedAt }) => updatedAt < before);
  return { notifications: [...byId.values()], more, skippedFrom: meets ? undefined : before };
}
