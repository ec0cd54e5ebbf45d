import type { Account, Who } from './account.js';
import type { When } from './clock.js';
import type { Item } from './item.js';
import type { Repository } from './repository.js';
import type { World } from './world.js';

export interface Notification {
  id: number;
  account: Account;
  /** A repository stands for a release of it, as one of the subjects that are no issue or pull request. */
  subject: Item | Repository;
  reason: string;
  unread: boolean;
  updatedAt: number;
}

/** Subscriptions are not modelled, so a test says who is notified: `sim.part(Notifications).send(bot, issue)`. */
export class Notifications {
  readonly threads: Notification[] = [];

  constructor(private readonly world: World) {}

  /** A subject has one thread for an account. News makes it unread again. */
  send(to: Who, subject: Item | Repository, reason = 'mention', { at }: When = {}): Notification {
    const account = this.world.account(to);
    const news = { reason, unread: true, updatedAt: this.world.clock.stamp(at) };
    const known = this.threads.find((thread) => thread.account === account && thread.subject === subject);
    if (known) return Object.assign(known, news);
    const thread = { id: this.world.nextId(), account, subject, ...news };
    this.threads.push(thread);
    return thread;
  }
}
