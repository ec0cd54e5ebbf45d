import { DAY, SECOND } from './clock.js';
import { enqueueAll, mergeAll, requireHead, type MergeRequest } from './merging.js';
import type { PullRequest } from './pull-request.js';
import { Refusal } from './refusal.js';
import type { Token } from './token.js';
import type { World } from './world.js';

export interface AsyncMergeRequest extends MergeRequest {
  action: 'default' | 'direct_merge' | 'merge_queue';
  bypass: boolean;
}

export interface AsyncMerge {
  uuid: string;
  pullRequest: PullRequest;
  token: Token;
  request: AsyncMergeRequest;
  /** The head that was named, or else the one that it had when the merge was asked for. */
  expectedSha: string;
  dueAt: number;
  status: 'pending' | 'merged' | 'enqueued' | 'failed';
  /** Why it failed. */
  problem?: string;
}

const KEPT_FOR = DAY;

/** The merges that GitHub makes in the background. Each runs before the first request after it is due. */
export class AsyncMerges {
  /** How long a merge stays pending, in milliseconds. */
  takes = SECOND;
  readonly all: AsyncMerge[] = [];

  constructor(private readonly world: World) {}

  start(pullRequest: PullRequest, token: Token, request: AsyncMergeRequest): AsyncMerge {
    const merge: AsyncMerge = {
      uuid: `00000000-0000-4000-8000-${String(this.world.nextId()).padStart(12, '0')}`,
      pullRequest,
      token,
      request,
      expectedSha: request.sha ?? pullRequest.sha,
      dueAt: this.world.clock.now() + this.takes,
      status: 'pending',
    };
    this.all.push(merge);
    return merge;
  }

  /** Those of a pull request that GitHub still remembers. */
  of(pullRequest: PullRequest): AsyncMerge[] {
    const oldest = this.world.clock.ago(KEPT_FOR);
    return this.all.filter((merge) => merge.pullRequest === pullRequest && merge.dueAt >= oldest);
  }

  /** Runs those that are due by then: by default all that are pending. */
  finish(until = Infinity): void {
    for (const merge of this.all) {
      if (merge.status !== 'pending' || merge.dueAt > until) continue;
      try {
        merge.status = run(merge);
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        merge.status = 'failed';
        merge.problem = thrown.message;
      }
    }
  }
}

function run({ pullRequest, token, request, expectedSha }: AsyncMerge): 'merged' | 'enqueued' {
  const { action, ...direct } = request;
  if (pullRequest.state !== 'open') throw new Refusal(405, 'Pull request is closed.');
  requireHead(pullRequest, expectedSha);
  const stack = pullRequest.stack ?? [pullRequest];
  const group = stack.slice(0, stack.indexOf(pullRequest) + 1).filter(({ state }) => state === 'open');
  if (action === 'direct_merge' || (action === 'default' && !pullRequest.queue)) {
    // Nobody can bypass the rules for a stack.
    mergeAll(group, token, { ...direct, bypass: direct.bypass && !pullRequest.stack });
    return 'merged';
  }
  if (direct.method ?? direct.title ?? direct.message) {
    throw new Refusal(422, 'Custom merge params are not supported when merging via a merge queue');
  }
  enqueueAll(
    group.filter((each) => each === pullRequest || !each.queued),
    token,
    direct.sha,
  );
  return 'enqueued';
}
