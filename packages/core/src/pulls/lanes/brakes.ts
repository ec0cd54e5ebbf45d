/** What stops a lane as a whole: its merges of the day, and a revert of one. */
import { receiptsIn, type PostedReceipt } from '../../formats/receipt.js';
import { isEditedByOther } from '../../model/issue.js';
import { shortSha } from '../../model/item.js';
import type { LaneReceipt } from '../../model/lane.js';
import { DAY } from '../../model/time.js';
import { sameLane, type Lane } from '../../settings/lanes.js';
import { plural } from '../../text/line.js';
import { need } from '../plan.js';
import type { Pull } from '../pull.js';
import type { Condition } from './condition.js';

export const RECEIPTS_COUNT_FOR = DAY;

/** The receipt by which this head already holds a place in the lane, as after a crash or a refused merge. */
export function standingClaim({ pr, config, now }: Pull, lane: Lane): PostedReceipt | undefined {
  return receiptsIn(pr.comments, config.bot).find(
    ({ receipt, comment }) =>
      receipt.sha === pr.head &&
      sameLane(receipt.lane, lane.name) &&
      now - comment.createdAt < RECEIPTS_COUNT_FOR &&
      !isEditedByOther(comment),
  );
}

/** Whether the lane's places of the day are taken by other pull requests, before the comment with this id. */
export function isFull(
  lane: Lane,
  receipts: readonly LaneReceipt[],
  number: number,
  before = Infinity,
): boolean {
  const ahead = receipts.filter(
    (one) => sameLane(one.lane, lane.name) && one.number !== number && one.id < before,
  );
  return new Set(ahead.map((one) => one.number)).size >= lane.perDay;
}

export const withinPerDay: Condition = (pull, lane) => {
  const { pr, facts } = pull;
  // Without `apply` it leaves no receipts, and they cost a request for each repository.
  const receipts = lane.apply ? facts.laneReceipts : [];
  if (receipts === undefined) return need('laneReceipts');
  if (receipts === null) return "the last day's comments are too many to count its receipts";
  return isFull(lane, receipts, pr.number, standingClaim(pull, lane)?.comment.id)
    ? `the lane has had its ${plural(lane.perDay, 'merge')} in 24 hours (perDay)`
    : undefined;
};

export const notReverted: Condition = ({ pr, facts }, lane) => {
  if (facts.laneReverts === undefined) return need('laneReverts');
  if (facts.laneReverts === null)
    return `the last week's commits of ${pr.baseBranch} could not be read whole`;
  const revert = facts.laneReverts.find((one) => sameLane(one.lane, lane.name));
  return (
    revert &&
    `${shortSha(revert.commit)} reverts pull request ${revert.number}, which stops the lane for a week`
  );
};
