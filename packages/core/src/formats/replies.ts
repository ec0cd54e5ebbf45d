/** An agent's replies to review threads: the block in its answer, and the review that they are posted as. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import { known, unknown, type Known } from '../model/known.js';
import type { Review } from '../model/pull-request.js';
import { readJsonBlock, requestForJson } from './answer-blocks.js';
import { readTagged, writeTagged } from './tagged-comment.js';

export const REPLIES_FENCE = 'agent-board-replies';

/** Other fields are allowed, and ignored. */
const blockSchema = z.object({
  replies: z
    .array(
      z.object({
        thread: z.string().describe("The thread's URL, which is that of its first comment."),
        text: z.string().trim().min(1).describe('In Markdown: what you changed, or why you did not.'),
      }),
    )
    .describe('One for each thread.'),
});

export type ThreadReply = z.infer<typeof blockSchema>['replies'][number];

/** What a task with threads says about it. */
export const REPLIES_REQUEST = requestForJson(
  REPLIES_FENCE,
  'Each reply in it is posted in its thread.',
  blockSchema,
);

/** The cause completes "the answer ...", and never quotes it. */
export function readReplies(answer: string): Known<ThreadReply[]> {
  const json = readJsonBlock(answer, REPLIES_FENCE);
  if (!json.known) return json;
  const { data, error } = blockSchema.safeParse(json.value);
  if (data) return known(data.replies);
  const field = z.core.toDotPath(error.issues[0]?.path ?? []) || 'replies';
  return unknown(`has an ${REPLIES_FENCE} block with no usable ${field}`);
}

const REPLY_MARK = '<!-- agent-board-reply -->';

/** `prose` is safe Markdown. The mark keeps it ours after the footer's setting has changed. */
export function writeReply(prose: string, footer: string): string {
  return `${REPLY_MARK}\n${prose}\n\n${footer}`;
}

export function isReply(body: string): boolean {
  return body.startsWith(REPLY_MARK);
}

export function writeRepliesReview(run: number, text: string, footer: string): string {
  return writeTagged(REPLIES_FENCE, { run }, text, footer);
}

/** The run whose replies this review holds. */
export function runThatReplied(review: Pick<Review, 'author' | 'body'>, bot: Login): number | undefined {
  return z.object({ run: z.int() }).safeParse(readTagged(REPLIES_FENCE, review, bot)).data?.run;
}
