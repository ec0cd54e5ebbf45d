/** A lane's receipt is its claim: it is written first, and read back among the day's others, before anything merges. */
import type { Applying } from '../../context.js';
import { receiptsIn } from '../../formats/receipt.js';
import { isFailure, present } from '../../github/client/failure.js';
import { deleteComment, postComment } from '../../github/issues/comments.js';
import { refusalIn } from '../../github/pulls/writes.js';
import type { LaneReceipt } from '../../model/lane.js';
import type { Decided } from '../../pulls/decide.js';
import { isFull, standingClaim } from '../../pulls/lanes/brakes.js';
import { ON, wait } from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { readBack } from '../../runs/claim.js';
import type { Lane } from '../../settings/lanes.js';
import { readLaneReceipts } from './lane-history.js';
import { receiptBody } from './receipt.js';
import type { Taken } from './stop.js';

export const OVERTAKEN = {
  rule: 'one-lane-merge',
  plan: wait("another pass claimed a lane's merge first", ON.nextPass),
};

/** `undefined` once this pass may merge it. */
export async function claimLane(context: Applying, pull: Pull, lane: Lane): Promise<Taken | undefined> {
  const { pr, facts } = pull;
  let id: number;
  try {
    id = await placeReceipt(context, pull, lane);
  } catch (thrown) {
    const error = `lane ${lane.name} merges nothing without a receipt, and that could not be written: ${refusalIn(thrown).cause}`;
    return { instead: { rule: 'merge-refused', plan: wait(error, ON.person) }, error };
  }

  const read = async (): Promise<LaneReceipt[]> =>
    present(await readLaneReceipts(context, pr.repository), "some of the day's comments");
  const receipts = await readBack(context, id, read, 'receipt');
  const earlier = receipts.filter(
    (one) => one.id < id && !pr.comments.some((replaced) => replaced.id === one.id),
  );
  const isSpare = isFull(lane, receipts, pr.number, id) || earlier.some(({ number }) => number === pr.number);
  const isOvertaken = earlier.some((one) => !facts.laneReceipts?.some((seen) => seen.id === one.id));
  if (isSpare) await removeReceipt(context, pull, id);
  // Where another pass is only about to move the base, the receipt keeps its place for a later pass.
  return isSpare || isOvertaken ? { instead: OVERTAKEN } : undefined;
}

/** Whether, between two reads of a pull request, a racing pass has claimed the merge of another on its base. */
export function isClaimedSince(first: Pull, fresh: Pull, others: readonly Decided[]): boolean {
  const seen = first.facts.laneReceipts;
  const since = fresh.facts.laneReceipts?.filter(({ id }) => seen?.every((one) => one.id !== id)) ?? [];
  // The receipt of a merge that GitHub refused is this pass's own.
  return others.some(
    ({ pull: { pr }, rule }) =>
      rule !== 'merge-refused' &&
      pr.baseBranch === fresh.pr.baseBranch &&
      since.some(({ number }) => number === pr.number),
  );
}

/** Receipts are counted by when they were posted, so one for another head or day is replaced and never edited. */
async function placeReceipt(context: Applying, pull: Pull, lane: Lane): Promise<number> {
  const { pr, config } = pull;
  const standing = standingClaim(pull, lane)?.comment.id;
  for (const { comment } of receiptsIn(pr.comments, config.bot))
    if (comment.id !== standing) await removeReceipt(context, pull, comment.id);
  return standing ?? (await postComment(context.writers.bot, pr, await receiptBody(context, pull, lane))).id;
}

async function removeReceipt({ writers }: Applying, { pr }: Pull, id: number): Promise<void> {
  await deleteComment(writers.bot, pr.repository, id).catch((thrown: unknown) => {
    if (!isFailure(thrown, 'refused', 404)) throw thrown;
  });
}
