/** The one comment that says why a pull request was merged. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { readTagged, writeTagged } from './tagged-comment.js';

const TAG = 'agent-board-receipt';

const schema = z.object({
  /** The head that was cleared to merge. */
  sha: z.string(),
  /** A login, or `null` for the review job or a lane. */
  approver: z.string().nullable(),
  /** The lane that stood in for the approval. */
  lane: z.string().optional(),
  /** The head that they read, where its approval was kept through an update. */
  approved: z.string().optional(),
  /** How many passed, and the names of the first few. */
  checks: z.object({ count: z.int(), names: z.array(z.string()), skipped: z.int() }),
  rounds: z.int(),
  /** Review runs, where it had any. */
  reviews: z.int().optional(),
  /** Of the runs on it and on the issue that it implements. `partial` where some of that is not known. */
  cost: z.object({ usd: z.number(), partial: z.boolean(), runs: z.int() }),
});

export type Receipt = z.infer<typeof schema>;

export function writeReceipt(receipt: Receipt, text: string, footer: string): string {
  return writeTagged(TAG, receipt, text, footer);
}

export function readReceipt(comment: Pick<Comment, 'author' | 'body'>, bot: Login): Receipt | undefined {
  return schema.safeParse(readTagged(TAG, comment, bot)).data;
}

export interface PostedReceipt {
  comment: Comment;
  receipt: Receipt;
}

export function receiptsIn(comments: readonly Comment[], bot: Login): PostedReceipt[] {
  return comments.flatMap((comment) => {
    const receipt = readReceipt(comment, bot);
    return receipt ? { comment, receipt } : [];
  });
}

/** The earliest, since of two passes that each post one, the later takes its own back. */
export function receiptIn(comments: readonly Comment[], bot: Login): PostedReceipt | undefined {
  return receiptsIn(comments, bot)[0];
}
