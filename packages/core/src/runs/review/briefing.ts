/** Reads what a review's task needs beyond any other's. */
import type { Context } from '../../context.js';
import { reviewsOn } from '../../formats/review.js';
import { readPatchParts } from '../../github/pulls/patch.js';
import { readFiles } from '../../github/repositories/files.js';
import { Mistake } from '../../model/mistake.js';
import type { PullRequest } from '../../model/pull-request.js';
import { decodeText } from '../../text/decode.js';
import { unixLines } from '../../text/line.js';
import { reviewParts, unquotedReviewParts } from '../tasks/review.js';
import type { Briefing } from '../tasks/run.js';
import { shownOf } from './shown.js';

const MAX_INSTRUCTION_BYTES = 16_000;

/** `trustedRef` is the branch that the instructions come from, so that no pull request writes its own. */
export async function withReview(
  context: Context,
  briefing: Briefing,
  trustedRef: string,
): Promise<Briefing> {
  const { pr } = briefing.target;
  if (briefing.assignment.kind !== 'review' || !pr) return briefing;
  const { bot, review } = context.settings.for(pr.repository).config;
  const earlier = reviewsOn(pr, bot).at(-1);
  const path = review?.instructions;
  if (!briefing.mayQuote) return { ...briefing, background: unquotedReviewParts(pr, earlier, path) };

  const instructions = path && (await readInstructions(context, pr, trustedRef, path));
  const patch = shownOf(await readPatchParts(context.github, pr));
  if (!patch.isWhole)
    context.log.warn('The task holds only part of the patch, so this review clears no lane.');
  return { ...briefing, background: reviewParts(pr, patch, earlier, instructions) };
}

/** One setting may serve many repositories, of which only some have the file. */
async function readInstructions(
  { github, log }: Context,
  { repository }: PullRequest,
  ref: string,
  path: string,
): Promise<string | undefined> {
  const bytes = (await readFiles(github, repository, ref, [path])).get(path);
  if (!bytes) {
    log.warn(
      `review.instructions names ${path}, which the base branch lacks. The review goes on without it.`,
    );
    return undefined;
  }
  const text = unixLines(decodeText(bytes)).trim();
  const size = Buffer.byteLength(text);
  if (size <= MAX_INSTRUCTION_BYTES) return text;
  throw new Mistake(
    `${path}, which review.instructions names, has ${size} bytes, and may have ${MAX_INSTRUCTION_BYTES}.`,
  );
}
