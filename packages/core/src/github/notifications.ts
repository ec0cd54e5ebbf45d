import type { Item } from '../model/item.js';
import { SECOND, timestamp, type Instant } from '../model/time.js';
import { hasNextPage, type Data, type GitHub, type Writer } from './client.js';
import { GitHubError, isFailure } from './failure.js';

export interface Notification {
  id: string;
  reason: string;
  updatedAt: Instant;
  /** `null` for any other subject, such as an alert, an invitation or a release. */
  item: Item | null;
}

export interface NotificationPage {
  /** Newest first. */
  notifications: Notification[];
  more: boolean;
  lastModified?: string;
}

export interface NotificationFilter {
  /** A thread of this very second is listed. */
  since: Instant;
  before?: Instant;
  page?: number;
}

const PAGE_SIZE = 20;

/** One page of the token's unread threads. `null` if nothing has changed since `lastModified`. */
export async function readNotifications(
  github: GitHub,
  { since, before, page }: NotificationFilter,
  lastModified?: string,
): Promise<NotificationPage | null> {
  // GitHub does not promise the second of `since` itself, so one more is asked for, and dropped below.
  const window = {
    since: timestamp(since - SECOND),
    before: before === undefined ? undefined : timestamp(before),
  };
  const { status, data, headers } = await github
    .reply(
      'GET /notifications',
      { ...window, per_page: PAGE_SIZE, page },
      lastModified ? { 'if-modified-since': lastModified } : {},
    )
    .catch((thrown: unknown) => {
      if (!isFailure(thrown, 'refused', 403)) throw thrown;
      const advice = 'only a classic token with the notifications or repo scope can list them';
      throw new GitHubError('refused', `${thrown.message}; ${advice}`, 403);
    });
  if (status === 304) return null;
  const notifications = data.map(notificationOf).filter(({ updatedAt }) => updatedAt >= since);
  return {
    notifications,
    more: hasNextPage(headers) && notifications.length === data.length,
    lastModified: headers['last-modified']?.toString(),
  };
}

/** When a thread was last updated. `null` if it is gone. */
export async function readNotificationTime(github: GitHub, id: string): Promise<Instant | null> {
  const thread = await github.find('GET /notifications/threads/{thread_id}', { thread_id: Number(id) });
  return thread && Date.parse(thread.updated_at);
}

export async function markRead(writer: Writer, id: string): Promise<void> {
  // After a wait, the thread may hold something that nobody has seen.
  await writer.send('PATCH /notifications/threads/{thread_id}', { thread_id: Number(id) }, { waits: 0 });
}

function notificationOf(thread: Data<'GET /notifications'>[number]): Notification {
  const { id, reason, subject, repository } = thread;
  const isItem = subject.type === 'Issue' || subject.type === 'PullRequest';
  const number = isItem ? /\/(?:issues|pulls)\/(\d+)$/.exec(subject.url)?.[1] : undefined;
  return {
    id,
    reason,
    updatedAt: Date.parse(thread.updated_at),
    item: number ? { repository: repository.full_name, number: Number(number) } : null,
  };
}
