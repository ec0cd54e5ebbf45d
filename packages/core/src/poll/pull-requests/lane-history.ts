/** Reads what the lanes of a repository have merged, and which of that was reverted. */
import type { Context } from '../../context.js';
import { readReceipt, receiptsIn } from '../../formats/receipt.js';
import { revertedIn } from '../../formats/reverts.js';
import { attempt, whole } from '../../github/client/failure.js';
import { listRecentComments, readThreads } from '../../github/issues/comments.js';
import type { Branch } from '../../github/repositories/branches.js';
import {
  readCommitOrigins,
  readRecentCommits,
  type RecentCommit,
} from '../../github/repositories/commits.js';
import type { Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { LaneReceipt, LaneRevert } from '../../model/lane.js';
import { DAY } from '../../model/time.js';
import { RECEIPTS_COUNT_FOR } from '../../pulls/lanes/brakes.js';

const REVERTS_COUNT_FOR = 7 * DAY;

/** Those of the last day. `null` where its comments are too many to read. */
export async function readLaneReceipts(
  { github, settings, clock }: Context,
  repository: Repository,
): Promise<LaneReceipt[] | null> {
  const comments = await listRecentComments(github, repository, clock.now() - RECEIPTS_COUNT_FOR);
  return (
    comments?.flatMap((comment) => {
      const lane = readReceipt(comment, settings.config.bot)?.lane;
      return lane === undefined ? [] : { lane, number: comment.number, id: comment.id };
    }) ?? null
  );
}

/** A message may name a number that this repository does not have, as in a commit that came from another. */
const NO_SUCH_ITEM = /could not resolve to an issue or pull request/i;

/** Those of the last week, on each base. `null` where its commits are too many to read. */
export async function readLaneReverts(
  context: Context,
  bases: readonly Branch[],
): Promise<Map<Branch, Known<LaneRevert[] | null>>> {
  const histories = await readRecentCommits(context.github, bases, context.clock.now() - REVERTS_COUNT_FOR);
  const reverts = new Map<Branch, Known<LaneRevert[] | null>>();
  for (const [base, commits] of histories)
    reverts.set(base, await attempt(() => revertsAmong(context, base.repository, whole(commits))));
  return reverts;
}

/** With no revert among the commits, it takes no request. */
async function revertsAmong(
  { github, settings }: Context,
  repository: Repository,
  commits: RecentCommit[] | null,
): Promise<LaneRevert[] | null> {
  if (!commits) return null;
  const reverts = commits.map(({ oid, message }) => ({ oid, ...revertedIn(message, repository) }));
  const origins = await readCommitOrigins(
    github,
    repository,
    reverts.flatMap((revert) => revert.commits),
  );
  const reverted = reverts.flatMap(({ oid: commit, commits: named, numbers }) =>
    [...new Set([...numbers, ...named.flatMap((sha) => origins.get(sha) ?? [])])].map((number) => ({
      repository,
      number,
      commit,
    })),
  );
  return [...(await readThreads(github, reverted))].flatMap(([{ number, commit }, thread]) => {
    const comments = !thread.known && NO_SUCH_ITEM.test(thread.cause) ? [] : whole(thread);
    return receiptsIn(comments, settings.config.bot).flatMap(({ receipt: { lane } }) =>
      lane === undefined ? [] : { lane, number, commit },
    );
  });
}
