/** What a push does to the world, and what GitHub refuses of one. */
import type { Account } from '../world/account.js';
import { moveBranch } from '../world/activity.js';
import { branchRefusal, deleteBranch, pullRequestsFrom } from '../world/branches.js';
import { Commit } from '../world/commit.js';
import { workflowRefusal } from '../world/merging.js';
import type { PullRequest } from '../world/pull-request.js';
import type { Repository } from '../world/repository.js';
import type { Token } from '../world/token.js';
import { storeOf } from './store.js';

export interface RefUpdate {
  ref: string;
  /** Undefined where the ref is deleted. */
  sha: string | undefined;
}

const BRANCHES = 'refs/heads/';

/** Why GitHub would not take this update, whose objects have arrived. */
export function pushRefusal(
  repository: Repository,
  token: Token,
  { ref, sha }: RefUpdate,
): string | undefined {
  if (!ref.startsWith(BRANCHES)) return 'the simulator takes only branches';
  const branch = ref.slice(BRANCHES.length);
  const refusal = branchRefusal(repository, branch, token.account);
  if (refusal) return refusal;
  if (!sha) return undefined;
  const present = [...repository.branches.values()].map((tip) => tip.sha);
  const touched = storeOf(repository).lines('log', '--format=', '--name-only', sha, '--not', ...present);
  return workflowRefusal(touched, token);
}

export function applyPush(repository: Repository, by: Account, { ref, sha }: RefUpdate): void {
  const branch = ref.slice(BRANCHES.length);
  if (!sha) {
    deleteBranch(repository, branch, by);
    return;
  }
  const tip = adopt(repository, sha, by);
  const before = repository.branches.get(branch);
  const forced = before && storeOf(repository).mergeBase(before, tip) !== before;
  moveBranch(repository, branch, tip, { by, type: forced ? 'force_push' : 'push' });
  for (const pullRequest of pullRequestsFrom(repository, branch)) follow(pullRequest, tip, by);
}

/** The world's commit for an object that was pushed, and so for its ancestors. */
function adopt(repository: Repository, sha: string, by: Account): Commit {
  const store = storeOf(repository);
  const known = store.commits.get(sha);
  if (known) return known;
  const [seconds = '', ids = '', message = ''] = store
    .run(['show', '--no-patch', '--format=%ct%x00%P%x00%B', sha])
    .toString()
    .split('\0');
  const parents = ids.split(' ').flatMap((id) => (id ? adopt(repository, id, by) : []));
  const files = Object.fromEntries(store.diff(parents[0]?.sha, sha));
  const options = { sha, by, files, message: message.trimEnd(), at: Number(seconds) * 1000 };
  // A fork's commits get their checks in the repository that it was forked from.
  const commit = new Commit(repository.parent ?? repository, parents, options);
  store.commits.set(sha, commit);
  return commit;
}

function follow(pullRequest: PullRequest, afterCommit: Commit, by: Account): void {
  const { repository, head: beforeCommit } = pullRequest;
  const store = storeOf(repository);
  const base = repository.branch(pullRequest.base);
  pullRequest.moveHead(afterCommit).touch(pullRequest.world.clock.stamp());
  pullRequest.head = afterCommit;
  pullRequest.mergeBase = store.mergeBase(afterCommit, base) ?? pullRequest.mergeBase;
  if (!pullRequest.behind) pullRequest.conflict(false);
  if (store.mergeBase(beforeCommit, afterCommit) !== beforeCommit) {
    pullRequest.record('HeadRefForcePushedEvent', by, {}, { beforeCommit, afterCommit });
  }
  pullRequest.afterPush({ by }, true);
}
