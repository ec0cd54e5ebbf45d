import { DEFAULT_ACTOR, type Account, type Who } from './account.js';
import type { When } from './clock.js';
import { Comment, Post } from './comment.js';
import { sameName } from './entity.js';
import { referencesIn } from './references.js';
import type { Repository } from './repository.js';

/** An entry of a timeline. Its type and its further fields are named as in GraphQL. */
export interface TimelineEvent {
  typename: string;
  id: number;
  actor: Account;
  createdAt: number;
  fields: Record<string, unknown>;
}

export interface ItemOptions extends When {
  number?: number;
  author?: Who;
  title?: string;
  body?: string;
  /** Added by the author. */
  labels?: string[];
  assignees?: Who[];
  locked?: boolean;
}

export type CloseReason = 'completed' | 'not_planned' | 'duplicate';

/** What issues and pull requests share. */
export abstract class Item extends Post {
  readonly number: number;
  readonly labels: string[] = [];
  readonly assignees: Account[] = [];
  readonly comments: Comment[] = [];
  readonly events: TimelineEvent[] = [];
  title: string;
  state: 'open' | 'closed' = 'open';
  stateReason: CloseReason | 'reopened' | null = null;
  closedAt: number | null = null;
  locked = false;
  lockReason: string | null = null;

  constructor(repository: Repository, typename: 'Issue' | 'PullRequest', options: ItemOptions) {
    super(repository, typename, options.author ?? DEFAULT_ACTOR, options.body ?? '', options);
    this.number = repository.register(this, options.number);
    this.title = options.title ?? `Change number ${this.number}`;
    for (const label of options.labels ?? []) this.label(label, this.author, options);
    for (const assignee of options.assignees ?? []) this.assign(assignee, this.author, options);
    if (options.locked) this.lock(this.author, options);
    this.crossReference(this.body, this.author, options);
  }

  get url(): string {
    return `${this.repository.url}/${this.typename === 'Issue' ? 'issues' : 'pull'}/${this.number}`;
  }

  /** `owner/name#number`. */
  get reference(): string {
    return `${this.repository.fullName}#${this.number}`;
  }

  /** Closing keywords count only in a pull request that is bound for the default branch. */
  abstract readonly keywordsClose: boolean;

  hasLabel(name: string): boolean {
    return this.labels.some((label) => sameName(label, name));
  }

  /** Whether it passes GitHub's filter: a login, `*` for anyone, `none`, or no filter. */
  isAssignedTo(filter: string | undefined): boolean {
    if (filter === undefined) return true;
    if (filter === 'none') return this.assignees.length === 0;
    return this.assignees.some(({ login }) => filter === '*' || sameName(login, filter));
  }

  /** A label that the repository has keeps the letter case that it has there. */
  label(name: string, by: Who = DEFAULT_ACTOR, when: When = {}): this {
    if (this.hasLabel(name)) return this;
    const label = this.repository.label(name);
    this.labels.push(label.name);
    return this.record('LabeledEvent', by, when, { label });
  }

  unlabel(name: string, by: Who = DEFAULT_ACTOR, when: When = {}): this {
    if (!this.hasLabel(name)) return this;
    const label = this.repository.label(name);
    this.labels.splice(this.labels.indexOf(label.name), 1);
    return this.record('UnlabeledEvent', by, when, { label });
  }

  comment(by: Who, body: string, when: When = {}): Comment {
    const comment = new Comment(this, by, body, when);
    this.comments.push(comment);
    this.touch(comment.createdAt);
    this.crossReference(body, by, when);
    return comment;
  }

  override edit(body: string, by: Who = this.author, when: When = {}): this {
    this.crossReference(body, by, when);
    return super.edit(body, by, when);
  }

  rename(title: string, by: Who = DEFAULT_ACTOR, when: When = {}): this {
    if (title === this.title) return this;
    this.record('RenamedTitleEvent', by, when, { previousTitle: this.title, currentTitle: title });
    this.title = title;
    return this;
  }

  assign(who: Who, by: Who = DEFAULT_ACTOR, when: When = {}): this {
    const assignee = this.world.account(who);
    if (this.assignees.includes(assignee)) return this;
    this.assignees.push(assignee);
    return this.record('AssignedEvent', by, when, { assignee });
  }

  unassign(who: Who, by: Who = DEFAULT_ACTOR, when: When = {}): this {
    const assignee = this.world.account(who);
    if (!this.assignees.includes(assignee)) return this;
    this.assignees.splice(this.assignees.indexOf(assignee), 1);
    return this.record('UnassignedEvent', by, when, { assignee });
  }

  close(by: Who = DEFAULT_ACTOR, options: When & { reason?: CloseReason } = {}): this {
    if (this.state === 'closed') return this;
    this.state = 'closed';
    this.stateReason = options.reason ?? 'completed';
    this.closedAt = this.world.clock.stamp(options.at);
    return this.record('ClosedEvent', by, options, { stateReason: this.stateReason.toUpperCase() });
  }

  reopen(by: Who = DEFAULT_ACTOR, when: When = {}): this {
    if (this.state === 'open') return this;
    this.state = 'open';
    this.stateReason = 'reopened';
    this.closedAt = null;
    return this.record('ReopenedEvent', by, when);
  }

  lock(by: Who = DEFAULT_ACTOR, options: When & { reason?: string } = {}): this {
    if (this.locked) return this;
    this.locked = true;
    this.lockReason = options.reason ?? null;
    return this.record('LockedEvent', by, options);
  }

  unlock(by: Who = DEFAULT_ACTOR, when: When = {}): this {
    if (!this.locked) return this;
    this.locked = false;
    this.lockReason = null;
    return this.record('UnlockedEvent', by, when);
  }

  /** Adds an event to the timeline. */
  record(typename: string, by: Who, when: When, fields: Record<string, unknown> = {}): this {
    this.touch(this.addEvent(typename, by, when, fields).createdAt);
    return this;
  }

  private addEvent(typename: string, by: Who, { at }: When, fields: Record<string, unknown>): TimelineEvent {
    const { world } = this;
    const event = {
      typename,
      id: world.nextId(),
      actor: world.account(by),
      createdAt: world.clock.stamp(at),
      fields,
    };
    this.events.push(event);
    return event;
  }

  /** Being named elsewhere shows in an item's timeline, but does not count as an update of it. */
  private crossReference(text: string, by: Who, when: When): void {
    for (const { item, closes } of referencesIn(text, this.repository)) {
      if (item === this || item.events.some(({ fields }) => fields.source === this)) continue;
      item.addEvent('CrossReferencedEvent', by, when, {
        source: this,
        target: item,
        referencedAt: this.world.clock.stamp(when.at),
        isCrossRepository: item.repository !== this.repository,
        willCloseTarget: () => closes && this.keywordsClose,
      });
    }
  }
}
