import type { Account, Who } from './account.js';
import type { JobOptions } from './check.js';
import type { When } from './clock.js';
import { Commit } from './commit.js';
import { Resident } from './entity.js';
import type { PullRequest } from './pull-request.js';
import type { Repository } from './repository.js';

export interface QueueEntry {
  id: number;
  queue: MergeQueue;
  pullRequest: PullRequest;
  enqueuer: Account;
  enqueuedAt: number;
  /** The merge group: the pull request on top of what is ahead of it. */
  commit: Commit;
}

export interface EjectOptions extends JobOptions {
  by?: Who;
  /** The merge-group job that failed, or several. `ci` by default. */
  job?: string | string[];
  /** The App whose check of that name failed, where that is not Actions. */
  app?: string;
  /** What failed is a commit status with this description. */
  status?: string;
}

const QUEUE_BOT = 'github-merge-queue[bot]';

export class MergeQueue extends Resident {
  readonly entries: QueueEntry[] = [];

  constructor(
    repository: Repository,
    readonly branch: string,
  ) {
    super(repository, 'MergeQueue');
  }

  entryOf(pullRequest: PullRequest): QueueEntry | undefined {
    return this.entries.find((entry) => entry.pullRequest === pullRequest);
  }

  add(pullRequest: PullRequest, by: Who, { at, jump }: When & { jump?: boolean } = {}): QueueEntry {
    const ahead = (jump ? undefined : this.entries.at(-1)?.commit) ?? this.repository.branch(this.branch);
    const commit = new Commit(this.repository, [ahead], { message: pullRequest.title, by, at });
    const enqueuer = commit.author;
    const entry = {
      id: commit.id,
      queue: this,
      pullRequest,
      enqueuer,
      enqueuedAt: commit.committedAt,
      commit,
    };
    this.entries.splice(jump ? 0 : this.entries.length, 0, entry);
    pullRequest.record('AddedToMergeQueueEvent', by, { at }, { enqueuer, mergeQueue: this });
    return entry;
  }

  /** Merges the first `count` entries, or all. */
  land(count = Infinity): this {
    for (const { pullRequest, enqueuer } of this.entries.slice(0, count)) pullRequest.merge(enqueuer);
    return this;
  }

  eject(pullRequest: PullRequest, reason: string | null, { by, ...failure }: EjectOptions): void {
    const entry = this.entryOf(pullRequest);
    if (entry && reason === 'failed_checks') this.fail(entry, failure);
    this.remove(pullRequest, reason, { by, at: failure.at });
  }

  /** A merge leaves a removal in the timeline too. */
  remove(pullRequest: PullRequest, reason: string | null, { by = QUEUE_BOT, at }: When & { by?: Who }): void {
    const entry = this.entryOf(pullRequest);
    if (!entry) return;
    this.entries.splice(this.entries.indexOf(entry), 1);
    const fields = { reason, beforeCommit: entry.commit, enqueuer: entry.enqueuer, mergeQueue: this };
    pullRequest.record('RemovedFromMergeQueueEvent', by, { at }, fields);
  }

  private fail(
    { commit, pullRequest }: QueueEntry,
    { job = 'ci', app, status, ...details }: EjectOptions,
  ): void {
    const names = [job].flat();
    if (status !== undefined) {
      for (const name of names) commit.status(name, 'failure', { ...details, description: status });
    } else if (app) {
      for (const name of names) commit.check(name, 'failure', { ...details, app });
    } else {
      this.repository.run({
        event: 'merge_group',
        branch: `gh-readonly-queue/${this.branch}/pr-${pullRequest.number}-${commit.parents[0]?.sha ?? ''}`,
        commit,
        at: commit.committedAt,
        finishedAt: this.world.clock.stamp(details.at),
        jobs: names.map((name) => ({ name, outcome: 'failure', ...details })),
      });
    }
  }
}
