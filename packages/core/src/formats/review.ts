/** What a review run found, as the first line of its review records it. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import { isEditedByOther } from '../model/issue.js';
import type { PullRequest } from '../model/pull-request.js';
import type { ReviewThread } from '../model/review-thread.js';
import type { Instant } from '../model/time.js';
import { tail } from '../text/line.js';
import { code } from '../text/markdown.js';
import { readTagged, writeTagged } from './tagged-comment.js';

const REVIEW_TAG = 'agent-board-review';
const BLOCKER_TAG = 'agent-board-blocker';

const blockerSchema = z.object({
  id: z.string(),
  path: z.string().optional(),
  line: z.int().optional(),
  text: z.string(),
});

const recordSchema = z.object({
  run: z.int(),
  head: z.string(),
  /** `digestOfPatch` of what was reviewed. Absent where that is in doubt. */
  patch: z.string().optional(),
  /** The reviewer was shown only part of the patch. */
  partial: z.boolean().optional(),
  /** The kinds of weakened tests that the patch shows signs of. */
  signs: z.array(z.string()).optional(),
  /** Every blocker that is open after this review: its own, and the earlier ones that it did not resolve. */
  blockers: z.array(blockerSchema),
});

export type ReviewBlocker = z.infer<typeof blockerSchema>;
export type ReviewRecord = z.infer<typeof recordSchema>;

export interface PostedReview extends ReviewRecord {
  url: string;
  at: Instant;
}

/** Only a run that finished with a valid block leaves one. */
export function writeReview(record: ReviewRecord, text: string, footer: string): string {
  return writeTagged(REVIEW_TAG, record, text, footer);
}

/**
 * Oldest first, without those that someone else has edited. Where GitHub refused the review, the same text is a
 * comment.
 */
export function reviewsOn(
  { reviews, comments }: Pick<PullRequest, 'reviews' | 'comments'>,
  bot: Login,
): PostedReview[] {
  const texts = [
    ...reviews.flatMap((review) => (review.editedByOther ? [] : { ...review, at: review.submittedAt })),
    ...comments.flatMap((comment) => (isEditedByOther(comment) ? [] : { ...comment, at: comment.createdAt })),
  ];
  return texts
    .flatMap((text) => {
      const record = recordSchema.safeParse(readTagged(REVIEW_TAG, text, bot)).data;
      return record ? { ...record, url: text.url, at: text.at } : [];
    })
    .sort((a, b) => a.at - b.at || a.run - b.run);
}

/** Safe Markdown, such as " at `a.ts:3`". It is empty for a finding that names no file. */
export function placeOfFinding({ path, line }: ReviewBlocker): string {
  return path ? ` at ${code(`${tail(path, 200)}${line ? `:${line}` : ''}`)}` : '';
}

const threadSchema = z.object({ run: z.int(), id: z.string() });
type ThreadRecord = z.infer<typeof threadSchema>;

/** The comment that opens a blocker's thread on the diff. */
export function writeBlockerComment(record: ThreadRecord, text: string, footer: string): string {
  return writeTagged(BLOCKER_TAG, record, text, footer);
}

export function blockerOfThread({ comments: [first] }: ReviewThread, bot: Login): ThreadRecord | undefined {
  return first && !first.editedByOther
    ? threadSchema.safeParse(readTagged(BLOCKER_TAG, first, bot)).data
    : undefined;
}
