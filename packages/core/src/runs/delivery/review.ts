/** Posts a review run's findings, once. Whatever GitHub makes of their places on the diff, none is lost. */
import { applies, type Applying } from '../../context.js';
import { FINDINGS_FENCE, readFindings, type Findings } from '../../formats/findings.js';
import { reviewsOn } from '../../formats/review.js';
import { readTrail } from '../../formats/trail.js';
import { attempt } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import { readPatchParts } from '../../github/pulls/patch.js';
import { readThreadsOf } from '../../github/pulls/review-threads.js';
import { postCommentReview, resolveThread, type NewReview } from '../../github/pulls/reviews.js';
import { refusalIn } from '../../github/pulls/writes.js';
import { valueOf } from '../../model/known.js';
import { NO_PATCH, type PullRequest } from '../../model/pull-request.js';
import { withoutFences } from '../../text/fence.js';
import { cut } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import type { Target } from '../rules/assignment.js';
import type { Delivery } from './delivery.js';
import type { Replied } from './replies.js';
import { reviewOf, threadsToResolve } from './rules/review.js';
import { isDone, type Handover } from './rules/wording.js';

export async function deliverReview(delivery: Delivery, { pr }: Target, work: Handover): Promise<Replied> {
  const { answer } = work;
  // What an unfinished agent has not found yet would read as cleared.
  if (!pr || !applies(delivery) || !isDone(work)) return { answer };
  const block = readFindings(answer);
  if (!block.known) return { answer, sentence: `No review is posted: the answer ${inline(block.cause)}.` };

  const url = await postOnce(delivery, pr, block.value);
  const resolved = await attempt(() => resolveThreads(delivery, pr, block.value));
  const trouble = resolved.known
    ? ''
    : ` Its threads could not be resolved: ${inline(cut(resolved.cause, 300))}.`;
  return { answer: withoutFences(answer, FINDINGS_FENCE), sentence: `The review is at ${url}.${trouble}` };
}

async function postOnce(delivery: Applying<Delivery>, pr: PullRequest, answer: Findings): Promise<string> {
  const { github, settings, audience, assignment, head } = delivery;
  const { bot, generatedBy } = settings.config;
  const { run } = assignment;
  const posted = reviewsOn(pr, bot);
  const own = posted.find((review) => review.run === run.id);
  if (own) return own.url;

  const started = readTrail(pr.comments, bot).markers.find(({ marker }) => marker.run === run.id);
  const reviewed = {
    run,
    head,
    answer,
    earlier: posted.at(-1)?.blockers ?? [],
    patch: valueOf(await attempt(() => readPatchParts(github, { ...pr, head }))) ?? NO_PATCH,
    wasQuoted: await audience.maySee(pr),
    isInDoubt: pr.baseChangedAt !== null && pr.baseChangedAt >= (started?.comment.createdAt ?? 0),
  };
  return post(delivery, pr, reviewOf(reviewed, generatedBy));
}

/**
 * The body holds every finding. So where GitHub refuses a place on the diff, the review goes without its threads, and
 * where it refuses that too, as for a head that a force-push took away, the body becomes a comment.
 */
async function post(delivery: Applying, pr: PullRequest, review: NewReview): Promise<string> {
  const { bot } = delivery.writers;
  try {
    return await postCommentReview(bot, pr, review);
  } catch (thrown) {
    delivery.log.warn(
      `GitHub refused the review with status ${refusalIn(thrown).status}. It is posted in a plainer form.`,
    );
    return review.comments.length > 0
      ? post(delivery, pr, { ...review, comments: [] })
      : (await postComment(bot, pr, review.body)).url;
  }
}

async function resolveThreads(
  delivery: Applying<Delivery>,
  pr: PullRequest,
  answer: Findings,
): Promise<void> {
  const { github, writers, settings, assignment } = delivery;
  if (answer.resolved.length === 0) return;
  const threads = await readThreadsOf(github, pr);
  for (const thread of threadsToResolve(threads, { run: assignment.run, answer }, settings.config))
    await resolveThread(writers.bot, thread);
}
