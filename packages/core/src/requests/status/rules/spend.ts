/** How a window's spend divides between the harness and the work that it serves. No amount is ever shown. */
import { readRunRecords, type RunCost } from '../../../formats/run-cost.js';
import { sameAccount, type Login } from '../../../model/account.js';
import type { Comment } from '../../../model/comment.js';
import { inScope, type Repository } from '../../../model/item.js';
import type { Instant } from '../../../model/time.js';

export interface CommentedItem {
  repository: Repository;
  comments: readonly Comment[];
}

export interface SpentRun {
  isHarness: boolean;
  cost?: RunCost;
}

/** Each run once, from the bot's own comments that last changed in the window. */
export function spentRuns(
  threads: readonly CommentedItem[],
  { bot, since, harness }: { bot: Login; since: Instant; harness: readonly string[] },
): SpentRun[] {
  const counts = ({ author, edit, createdAt }: Comment): boolean =>
    sameAccount(author, bot) && (!edit || sameAccount(edit.by, bot)) && (edit?.at ?? createdAt) >= since;
  const runs = new Map<number, SpentRun>();
  for (const { repository, comments } of threads) {
    for (const { run, cost } of comments.filter(counts).flatMap(({ body }) => readRunRecords(body))) {
      if (!runs.get(run)?.cost) runs.set(run, { isHarness: inScope(repository, harness), cost });
    }
  }
  return [...runs.values()];
}

export function spendLine(runs: readonly SpentRun[]): string {
  const priced = runs.filter(({ cost }) => cost);
  const harness = priced.filter(({ isHarness }) => isHarness);
  const usd = (some: readonly SpentRun[]): number =>
    some.reduce((sum, { cost }) => sum + (cost?.usd ?? 0), 0);
  if (usd(priced) === 0) return 'spend: no priced runs';

  const share = Math.round((100 * usd(harness)) / usd(priced));
  const remarks = [
    `${priced.length - harness.length} and ${harness.length} runs`,
    runs.length > priced.length && `${runs.length - priced.length} without a cost`,
    priced.some(({ cost }) => cost?.partial) && 'at least, partial costs',
  ];
  return `spend: ${100 - share}% upstream, ${share}% harness (${remarks.filter(Boolean).join('; ')})`;
}
