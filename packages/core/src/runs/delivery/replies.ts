/** Posts an agent's replies in the review threads that its round was given. No trouble with them fails a delivery. */
import { applies, type Applying } from '../../context.js';
import {
  isReply,
  readReplies,
  runThatReplied,
  writeRepliesReview,
  writeReply,
} from '../../formats/replies.js';
import { attempt } from '../../github/client/failure.js';
import { discardReview, postReplies, readPendingReview } from '../../github/pulls/replies.js';
import { readThreadsOf } from '../../github/pulls/review-threads.js';
import type { PullRequest } from '../../model/pull-request.js';
import { cut, plural } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { roundOfRun, type Target } from '../rules/assignment.js';
import type { Delivery } from './delivery.js';
import { matchReplies, repliesSentence, withUnposted, type MatchedReply } from './rules/replies.js';
import { isDone, type Handover } from './rules/wording.js';

export interface Replied {
  /** For the run's comment, with any reply that is not in a thread. */
  answer: string;
  /** Safe Markdown, for that comment too. */
  sentence?: string;
}

export async function deliverReplies(delivery: Delivery, target: Target, work: Handover): Promise<Replied> {
  const { assignment, settings, head, clock } = delivery;
  const { answer } = work;
  const { pr } = target;
  const keys = roundOfRun(assignment, target, head, settings, clock.now())?.threads;
  if (!pr || !keys || !applies(delivery)) return { answer };
  const block = readReplies(answer);
  if (!block.known) return { answer, sentence: `No review thread got a reply: the answer ${block.cause}.` };
  // What an unfinished agent says it has done may not be so. The continuation is given the threads again.
  if (!isDone(work)) return { answer: withUnposted(answer, block.value) };

  const posted = await attempt(async () => {
    const matched = matchReplies(block.value, await readThreadsOf(delivery.github, pr), keys);
    await postOnce(delivery, pr, matched.replies);
    return matched;
  });
  if (posted.known)
    return { answer: withUnposted(answer, posted.value.strays), sentence: repliesSentence(posted.value) };
  const sentence = `The replies are below, as posting them in their threads failed: ${inline(cut(posted.cause, 300))}.`;
  return { answer: withUnposted(answer, block.value), sentence };
}

async function postOnce(
  delivery: Applying<Delivery>,
  pr: PullRequest,
  replies: MatchedReply[],
): Promise<void> {
  const { writers, assignment, settings } = delivery;
  const { bot, generatedBy } = settings.config;
  const { run } = assignment;
  if (replies.length === 0 || pr.reviews.some((review) => runThatReplied(review, bot) === run.id)) return;

  const text = `The agent's replies in ${plural(replies.length, 'thread')}. Run: ${run.url}`;
  const bodies = replies.map(({ thread, prose }) => ({ thread, body: writeReply(prose, generatedBy) }));
  await discardLeftover(delivery, pr);
  try {
    await postReplies(writers.bot, pr, writeRepliesReview(run.id, text, generatedBy), bodies);
  } catch (thrown) {
    // Left there, it would take in the next inline comment of a bot that is the operator.
    await attempt(() => discardLeftover(delivery, pr));
    throw thrown;
  }
}

/** What an attempt left pending. A review in which a person has written stays, and GitHub then refuses a second. */
async function discardLeftover({ github, writers, settings }: Applying, pr: PullRequest): Promise<void> {
  const { bot } = settings.config;
  const pending = await readPendingReview(github, pr);
  if (pending && runThatReplied({ author: bot, body: pending.body }, bot) && pending.comments?.every(isReply))
    await discardReview(writers.bot, pending);
}
