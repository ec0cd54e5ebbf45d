import { Reply } from '../http/exchange.js';
import { iso } from '../world/clock.js';
import { Item } from '../world/item.js';
import { Notifications, type Notification } from '../world/notifications.js';
import { found } from '../world/refusal.js';
import type { RestCall, Routes } from './call.js';
import { itemApiUrl } from './comments.js';
import { repositoryJson } from './repositories.js';

/** Only a classic token has notifications. */
function ownThreads({ token, world }: RestCall): Notification[] {
  if (token.kind !== 'classic') throw token.forbidden();
  return world.part(Notifications).threads.filter(({ account }) => account === token.account);
}

function namedThread(call: RestCall): Notification {
  return found(ownThreads(call).find(({ id }) => String(id) === call.text('thread_id')));
}

function threadJson({ id, subject, reason, unread, updatedAt }: Notification, call: RestCall): object {
  const { origin } = call.incoming.url;
  const repository = subject instanceof Item ? subject.repository : subject;
  const about =
    subject instanceof Item
      ? {
          type: subject.typename,
          title: subject.title,
          url: itemApiUrl(subject, subject.typename === 'Issue' ? 'issues' : 'pulls', call),
        }
      : { type: 'Release', title: 'A release', url: `${origin}/repos/${repository.fullName}/releases/${id}` };
  return {
    id: String(id),
    url: `${origin}/notifications/threads/${id}`,
    repository: repositoryJson(repository),
    subject: about,
    reason,
    unread,
    updated_at: iso(updatedAt),
  };
}

export const notificationRoutes: Routes = {
  'GET /notifications': (call) => {
    call.lacksModelFor('all', 'participating');
    const own = ownThreads(call);
    const modified = Math.max(0, ...own.map(({ updatedAt }) => updatedAt));
    call.replyHeaders['last-modified'] = new Date(modified).toUTCString();
    call.replyHeaders['x-poll-interval'] = '60';
    if (modified <= Date.parse(call.incoming.headers['if-modified-since'] ?? '')) return new Reply(304);

    const before = call.param('before');
    const listed = call
      .updatedSince(own)
      .filter(({ unread, updatedAt }) => unread && (before === undefined || updatedAt < Date.parse(before)))
      .sort((one, other) => other.updatedAt - one.updatedAt || other.id - one.id);
    return call.page(listed).map((thread) => threadJson(thread, call));
  },

  'GET /notifications/threads/{thread_id}': (call) => threadJson(namedThread(call), call),

  'PATCH /notifications/threads/{thread_id}': (call) => {
    namedThread(call).unread = false;
    return new Reply(205);
  },
};
