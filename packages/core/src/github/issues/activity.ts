import * as z from 'zod';
import type { Login } from '../../model/account.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import { SECOND, timestamp, type Instant } from '../../model/time.js';
import { hasNextPage, type GitHub, type ResponseData, type Writer } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';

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

function notificationOf(thread: ResponseData<'GET /notifications'>[number]): Notification {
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

export interface RepositoryEvent {
  id: string;
  /** Such as `IssueCommentEvent`. */
  type: string;
  actor: Login;
  at: Instant;
  isPublic: boolean;
  /** Such as `opened`. */
  action?: string;
  /** The issue or pull request that it is about. */
  number?: number;
  /** What a push moved. */
  ref?: string;
  /** A review's state. */
  verdict?: string;
}

export interface EventPage {
  /** Newest first. */
  events: RepositoryEvent[];
  more: boolean;
  etag?: string;
}

const numbered = z.object({ number: z.int() }).optional();

/** A payload's shape depends on its type, and GitHub has trimmed them before. */
const payloadSchema = z
  .object({
    action: z.string().optional(),
    issue: numbered,
    pull_request: numbered,
    ref: z.string().nullish(),
    review: z.object({ state: z.string().optional() }).optional(),
  })
  .catch({});

/** A repository's newest hundred events. `null` if they are as they were at `etag`. */
export async function readEvents(
  github: GitHub,
  repository: Repository,
  etag?: string,
): Promise<EventPage | null> {
  const { status, data, headers } = await github.reply(
    'GET /repos/{owner}/{repo}/events',
    { ...ownerAndRepo(repository), per_page: 100 },
    etag ? { 'if-none-match': etag } : {},
  );
  if (status === 304) return null;
  return { events: data.map(eventOf), more: hasNextPage(headers), etag: headers.etag?.toString() };
}

function eventOf(event: ResponseData<'GET /repos/{owner}/{repo}/events'>[number]): RepositoryEvent {
  const { action, issue, pull_request, ref, review } = payloadSchema.parse(event.payload);
  return {
    id: event.id,
    type: event.type ?? '',
    actor: event.actor.login,
    at: Date.parse(event.created_at ?? ''),
    isPublic: event.public,
    action,
    number: (issue ?? pull_request)?.number,
    ref: ref ?? undefined,
    verdict: review?.state,
  };
}
