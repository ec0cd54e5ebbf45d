import type { Account, Who } from './account.js';
import type { When } from './clock.js';
import { Resident } from './entity.js';
import type { Item } from './item.js';
import type { Repository } from './repository.js';

export interface Edit {
  editor: Account;
  at: number;
  body: string;
}

/** Text that has an author and that can be edited: an issue, a pull request, a comment or a review. */
export abstract class Post extends Resident {
  readonly author: Account;
  readonly createdAt: number;
  readonly edits: Edit[] = [];
  readonly firstBody: string;
  updatedAt: number;
  abstract readonly url: string;

  constructor(
    repository: Repository,
    typename: string,
    by: Who,
    public body: string,
    { at }: When,
  ) {
    super(repository, typename);
    this.author = this.world.account(by);
    this.firstBody = body;
    this.createdAt = this.updatedAt = this.world.clock.stamp(at);
  }

  get authorAssociation(): 'OWNER' | 'COLLABORATOR' | 'NONE' {
    if (this.author === this.repository.owner) return 'OWNER';
    return this.author.type === 'User' && this.repository.holds(this.author, 'triage')
      ? 'COLLABORATOR'
      : 'NONE';
  }

  edit(body: string, by: Who = this.author, { at }: When = {}): this {
    const edit = { editor: this.world.account(by), at: this.world.clock.stamp(at), body };
    if (body !== this.body) this.edits.push(edit);
    this.body = body;
    this.touch(edit.at);
    return this;
  }

  touch(at: number): void {
    this.updatedAt = Math.max(this.updatedAt, at);
  }
}

export class Comment extends Post {
  hidden = false;

  constructor(
    readonly item: Item,
    by: Who,
    body: string,
    when: When,
  ) {
    super(item.repository, 'IssueComment', by, body, when);
  }

  get url(): string {
    return `${this.item.url}#issuecomment-${this.id}`;
  }

  override touch(at: number): void {
    super.touch(at);
    this.item.touch(at);
  }

  /** Moves `updated_at`, though it is no edit. */
  hide(): this {
    this.hidden = true;
    this.touch(this.world.clock.stamp());
    return this;
  }

  delete(): void {
    this.item.comments.splice(this.item.comments.indexOf(this), 1);
    this.world.nodes.delete(this.nodeId);
  }
}
