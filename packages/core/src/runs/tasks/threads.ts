/** Review threads in a round's task. */
import { REPLIES_REQUEST } from '../../formats/replies.js';
import type { GivenThread } from '../../pulls/plan.js';
import { plural } from '../../text/line.js';
import { linkList, quoteRemark, type TaskPart } from './frame.js';

const ASK = 'For each, make the change that it asks for, answer its question, or say why you decline.';

/** An agent that is called by mention has no delivery to post its replies. */
export function threadParts(
  threads: readonly GivenThread[],
  { mayQuote, isMentioned }: { mayQuote: boolean; isMentioned: boolean },
): TaskPart[] {
  if (threads.length === 0) return [];
  return [
    `Reviewers wait for an answer in ${plural(threads.length, 'thread')} on the diff. ${ASK}`,
    ...(mayQuote
      ? [threads.map((thread) => ({ link: thread.url, show: (max: number) => quoteThread(thread, max) }))]
      : linkList(threads.map(({ url }) => url))),
    isMentioned ? 'Reply in each thread, and resolve none.' : REPLIES_REQUEST,
  ];
}

/** Its first comment and its last four. */
const MAX_LATER_COMMENTS = 4;

function quoteThread({ url, comments, leftOut }: GivenThread, max: number): string {
  const [first, ...later] = comments;
  const replies = later.slice(-MAX_LATER_COMMENTS).map((reply) => ({ ...reply, onDiff: undefined }));
  const shown = first ? [first, ...replies] : [];
  const missing = leftOut + comments.length - shown.length;
  return [
    `Thread ${url}${missing > 0 ? ` (${plural(missing, 'more comment')} not shown)` : ''}`,
    ...shown.map((comment) => quoteRemark(comment, max)),
  ].join('\n');
}
