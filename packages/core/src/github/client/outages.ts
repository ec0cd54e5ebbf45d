/** Tells trouble with one repository from trouble with GitHub, so that a batched read gives up on no more than it must. */
import type { Repository } from '../../model/item.js';
import type { GitHub } from './client.js';
import { attempt } from './failure.js';

/** After so many keys have failed alone in a row, GitHub is asked whether it answers at all. */
const DOUBT_GITHUB_AFTER = 4;
/** After so many of one repository, the rest of its keys are not tried. */
const LEAVE_REPOSITORY_AFTER = 8;

export class Outages {
  private isDown = false;
  private inARow = 0;
  private readonly inARowOf = new Map<Repository, number>();

  constructor(private readonly github: GitHub) {}

  /** Whether it is no use asking for this key. */
  covers(key: unknown): boolean {
    return this.isDown || (this.inARowOf.get(repositoryOf(key)) ?? 0) >= LEAVE_REPOSITORY_AFTER;
  }

  answered(keys: readonly unknown[]): void {
    this.inARow = 0;
    for (const key of keys) this.inARowOf.delete(repositoryOf(key));
  }

  /** A query for this key alone got no answer. */
  async failed(key: unknown): Promise<void> {
    const repository = repositoryOf(key);
    this.inARowOf.set(repository, (this.inARowOf.get(repository) ?? 0) + 1);
    this.inARow += 1;
    if (this.isDown || this.inARow % DOUBT_GITHUB_AFTER !== 0) return;
    const reply = await attempt(() => this.github.queryInPart('query Ping { __typename }', {}, 1));
    if (!reply.known) this.isDown = true;
  }
}

/** A key is a repository, or names one. Those that do neither are counted together. */
function repositoryOf(key: unknown): Repository {
  return typeof key === 'string' ? key : ((key as { repository?: Repository }).repository ?? '');
}
