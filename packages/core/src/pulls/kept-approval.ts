/** `keepApprovals`: when an approval outlives the poll's own update of a branch. */
import { createHash } from 'node:crypto';
import { readMarker } from '../formats/marker.js';
import { sameAccount, type Login } from '../model/account.js';
import type { FilePatch, HeadOrigin, PullRequest } from '../model/pull-request.js';
import { MINUTE, type Instant } from '../model/time.js';

/** GitHub makes an update within moments. The bot's account can also be a person's, whose later push is no update. */
const UPDATE_TAKES = 15 * MINUTE;

interface Keeping {
  bot: Login;
  keepApprovals: boolean;
}

/** What the poll recorded before it updated an approved head. */
export interface ApprovedUpdate {
  from: string;
  /** When each try was recorded. Of two passes, the slower may record its own after the other's update. */
  tries: Instant[];
  review: number;
  patch: string;
}

/** What was read of the head that followed. */
export interface UpdateEvidence {
  origin: HeadOrigin | null;
  /** Its digest. It is read only for a head that the update made, and is `null` if it cannot be read whole. */
  patch?: string | null;
}

/** The same for two patches that differ only in their line numbers. */
export function digestOfPatch(files: readonly FilePatch[]): string {
  const parts = files
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ path, oldPath, status, hunks, blob }) => [
      [path, oldPath, status],
      // A file that only moved has no hunks, so its content speaks for it.
      hunks ? hunks.split('\n').map((line) => (line.startsWith('@@') ? '@@' : line)) : blob,
    ]);
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

/** The last update, if it was of an approved head that has moved since. */
export function approvedUpdate(pr: PullRequest, { bot, keepApprovals }: Keeping): ApprovedUpdate | undefined {
  if (!keepApprovals) return undefined;
  const posted = pr.comments.map((comment) => ({ comment, marker: readMarker(comment, bot) }));
  const note = posted.findLast(({ marker }) => marker?.queue_only && marker.updated);
  const { sha, review, patch } = note?.marker?.updated ?? {};
  // Anyone who can push can edit the bot's comments.
  if (!note || note.comment.edit || !sha || !review || !patch || sha === pr.head) return undefined;
  // A round's commits are pushed by the bot too.
  const lastRound = posted.findLastIndex(({ marker }) => marker?.sha === sha);
  const tries = posted
    .slice(lastRound + 1)
    .filter(({ comment, marker }) => marker?.queue_only && marker.updated?.sha === sha && !comment.edit)
    .map(({ comment }) => comment.createdAt);
  return tries.length > 0 ? { from: sha, tries, review, patch } : undefined;
}

export function wasMadeBy(update: ApprovedUpdate, origin: HeadOrigin | null, bot: Login): boolean {
  if (origin?.from !== update.from || !sameAccount(origin.by, bot)) return false;
  return update.tries.some((at) => origin.at >= at && origin.at - at <= UPDATE_TAKES);
}

/** The id of the review that this head keeps, or why the update kept none. `undefined` where no update made this head. */
export function keptBy(
  pr: PullRequest,
  keeping: Keeping,
  evidence: UpdateEvidence | undefined,
): { review: number } | { lost: string } | undefined {
  const update = approvedUpdate(pr, keeping);
  if (!update || !evidence || !wasMadeBy(update, evidence.origin, keeping.bot)) return undefined;
  if (!evidence.patch) return { lost: 'its patch cannot be read whole since the update' };
  if (evidence.patch !== update.patch) return { lost: 'the update changed its patch' };
  const isDismissed = pr.reviews.some(({ id, state }) => id === update.review && state === 'DISMISSED');
  return isDismissed ? { lost: 'its approval was dismissed' } : { review: update.review };
}

/** The pull request with the kept review marked, so that it counts as one of this head. */
export function withKeptReview(
  pr: PullRequest,
  keeping: Keeping,
  evidence: UpdateEvidence | undefined,
): PullRequest {
  const kept = keptBy(pr, keeping, evidence);
  if (!kept || 'lost' in kept) return pr;
  const reviews = pr.reviews.map((review) =>
    review.id === kept.review ? { ...review, isKept: true } : review,
  );
  return { ...pr, reviews };
}

/** The head that a kept review approved, however many updates have followed. */
export function approvedHead({ comments }: PullRequest, review: number, bot: Login): string | undefined {
  return comments
    .map((comment) => readMarker(comment, bot)?.updated)
    .find((updated) => updated?.review === review)?.sha;
}
