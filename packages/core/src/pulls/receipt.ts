/** What a merge's receipt records, and how it reads. */
import type { Marker } from '../formats/marker.js';
import type { Receipt } from '../formats/receipt.js';
import { storable } from '../formats/tagged-comment.js';
import { shortSha } from '../model/item.js';
import { costInWords, listed, plural } from '../text/line.js';
import { approvedHead } from './kept-approval.js';
import type { Pull } from './pull.js';

const MAX_NAMES = 10;

/** `cost` is what the runs recorded. A round by mention records nothing, and is not free. */
export function receiptOf(pull: Pull, cost: Receipt['cost'], lane?: string): Receipt {
  const { pr, verdict, checks, trail, config } = pull;
  const review = verdict.state === 'approved' && verdict.by !== 'job' ? verdict.review : undefined;
  const started = trail.markers.map(({ marker }) => marker).filter(({ run, mention }) => run ?? mention);
  return {
    sha: pr.head,
    approver: review?.author ?? null,
    lane,
    approved: review?.isKept ? approvedHead(pr, review.id, config.bot) : undefined,
    checks: {
      count: checks.passed.length,
      names: checks.passed.slice(0, MAX_NAMES).map(({ name }) => storable(name)),
      skipped: checks.passed.filter(({ result }) => result !== 'SUCCESS').length,
    },
    rounds: countRuns(started.filter(({ reviewing }) => !reviewing)),
    reviews: countRuns(started.filter(({ reviewing }) => reviewing)) || undefined,
    cost: { ...cost, partial: cost.partial || started.some(({ mention }) => mention) },
  };
}

/** A marker can be restated, with the same time. */
function countRuns(markers: readonly Marker[]): number {
  return new Set(markers.map(({ at }) => at)).size;
}

/** Sentences of plain text. */
export function describeReceipt(receipt: Receipt): string[] {
  const { sha, approver, lane, approved, checks, rounds, reviews, cost } = receipt;
  const kept = approved ? `, and the poll's update to ${shortSha(sha)} left its patch the same` : '';
  const more = checks.count - checks.names.length;
  const names = listed([...checks.names, ...(more > 0 ? [`${more} more`] : [])]);
  const skipped = checks.skipped > 0 ? `, of which ${checks.skipped} skipped or neutral` : '';
  const spent = `${costInWords(cost)}${cost.runs > 0 ? `, in ${plural(cost.runs, 'run')}` : ''}`;
  return [
    lane
      ? `Approval: none. Lane ${lane} admitted ${shortSha(sha)}.`
      : `Approval: ${approver ?? 'the review job'} approved ${shortSha(approved ?? sha)}${kept}.`,
    `Checks: ${checks.count === 0 ? 'none' : `${names} passed${skipped}`}.`,
    `Rounds: ${rounds === 0 ? 'none' : rounds}.`,
    ...(reviews ? [`Review runs: ${reviews}.`] : []),
    `Cost: ${cost.runs === 0 && !cost.partial ? 'no run of ours worked on it' : spent}.`,
  ];
}
