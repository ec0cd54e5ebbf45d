import type { GitHub } from '../../github/client/client.js';
import {
  markRead,
  readNotifications,
  readNotificationTime,
  type Notification,
  type NotificationPage,
} from '../../github/issues/activity.js';
import { readThread } from '../../github/issues/threads.js';
import { itemRef, type Item } from '../../model/item.js';
import type { Instant } from '../../model/time.js';
import { affords, leaveToOperator, reporting, type Inbox } from './inbox.js';
import type { Answered } from './operator-comments.js';
import {
  nextNotifyState,
  notifyWindow,
  type ListedNotifications,
  type NotifyState,
  type NotifyWindow,
} from './rules/cursors.js';
import { unansweredSpeaker } from './rules/plans.js';
import { isFollowed } from './rules/remarks.js';
import { answerOperator, answerPeers, factsOf, REQUESTS_FOR_A_THREAD } from './steps.js';

const WHAT = 'notifications';

/** Routes the bot's unread notifications, and marks read those that are done with. */
export async function routeNotifications(inbox: Inbox, answered: Answered): Promise<NotifyState> {
  const { github, clock, settings, report } = inbox;
  if (!settings.config.notifications) return {};

  const now = clock.now();
  const { notify_since, notify_before, notify_modified } = inbox.state;
  const window = notifyWindow(inbox.state, now);
  // Every page is read before any thread is marked: marking one moves the later ones up a page.
  const listing = affords(inbox, 1, WHAT)
    ? await reporting(inbox, { repository: settings.config.dispatchRepo }, WHAT, () =>
        listNotifications(github, window, notify_modified),
      )
    : undefined;
  if (!listing) return { notify_since, notify_before, notify_modified };

  const threads: ListedNotifications['threads'] = [];
  for (const notification of listing.notifications.toSorted((a, b) => a.updatedAt - b.updatedAt)) {
    threads.push({ updatedAt: notification.updatedAt, done: await settle(inbox, notification, answered) });
  }
  report.active ||= listing.more || threads.some(({ done }) => !done);
  return nextNotifyState(window, { ...listing, threads }, now);
}

/** Whether the cursor may pass this thread. Other subjects and reasons stay unread, for a person to see. */
async function settle(inbox: Inbox, notification: Notification, answered: Answered): Promise<boolean> {
  const { item, reason } = notification;
  if (!item) return true;
  const isLeftToThePoll = isFollowed(item.repository, inbox.settings);
  const isNamed = inbox.settings.config.notifications?.reasons.some((named) => named === reason);
  if (!isLeftToThePoll && !isNamed) return true;
  if (!affords(inbox, REQUESTS_FOR_A_THREAD, WHAT)) return false;

  const settled = await reporting(inbox, item, 'notification', async () => {
    const isDone = isLeftToThePoll || (await route(inbox, item, reason, answered));
    return isDone && markReadIfUnchanged(inbox, notification);
  });
  return settled ?? false;
}

async function route(inbox: Inbox, item: Item, reason: string, answered: Answered): Promise<boolean> {
  const { github, report } = inbox;
  const leave = (words: string): void => {
    const line = `notification (${reason})${words}`;
    report.decisions.push({ ...item, step: 'skip', rule: 'notification', reason: line, on: 'a person' });
  };
  const thread = await readThread(github, item);
  if (!thread) {
    leave(': the thread is gone');
    return true;
  }

  const operators = answered.get(itemRef(item)) ?? (await answerOperator(inbox, thread));
  // One run a thread a pass, so that the next is counted from fresh facts.
  if (operators === 'unfinished') return false;
  const peers = await answerPeers(inbox, thread, operators === 'started');
  if (operators ?? peers) return peers !== 'unfinished';

  const speaker = unansweredSpeaker(await factsOf(inbox, thread), inbox.settings.config.bot);
  if (speaker === undefined) return true;
  const from = (await inbox.audience.maySee(thread)) ? ` from ${speaker ?? 'a deleted account'}` : '';
  leave(`${from}: left to a person, ${thread.url}`);
  const detail = `${speaker ?? 'a deleted account'} wrote, and the bot was notified (${reason})`;
  leaveToOperator(inbox, thread, { rule: 'notification', detail, occasion: thread.remarks.at(-1)?.key });
  return true;
}

async function markReadIfUnchanged(
  { github, writers, budget }: Inbox,
  { id, updatedAt }: Notification,
): Promise<boolean> {
  if (!writers) return true;
  if (budget.spent) return false;
  const latest = await readNotificationTime(github, id);
  if (latest === updatedAt) await markRead(writers.bot, id);
  return latest === updatedAt || latest === null;
}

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
async function listNotifications(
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
