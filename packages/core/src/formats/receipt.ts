/** The one comment that says why a pull request was merged. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { readTagged, writeTagged } from './tagged-comment.js';

const TAG = 'agent-board-receipt';

const schema = z.object({
  /** The head that was cleared to merge. */
  sha: z.string(),
  /** A login, or `null` for the review job. */
  approver: z.string().nullable(),
  /** The head that they read, where its approval was kept through an update. */
  approved: z.string().optional(),
  /** How many passed, and the names of the first few. */
  checks: z.object({ count: z.int(), names: z.array(z.string()), skipped: z.int() }),
  rounds: z.int(),
  /** Of the runs on it and on the issue that it implements. `partial` where some of that is not known. */
  cost: z.object({ usd: z.number(), partial: z.boolean(), runs: z.int() }),
});

export type Receipt = z.infer<typeof schema>;

export function writeReceipt(receipt: Receipt, text: string, footer: string): string {
  return writeTagged(TAG, receipt, text, footer);
}

/** The earliest, since of two passes that each post one, the later takes its own back. */
export function receiptIn(
  comments: readonly Comment[],
  bot: Login,
): { comment: Comment; receipt: Receipt } | undefined {
  for (const comment of comments) {
    const receipt = schema.safeParse(readTagged(TAG, comment, bot)).data;
    if (receipt) return { comment, receipt };
  }
  return undefined;
}
