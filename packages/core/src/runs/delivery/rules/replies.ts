/** Which of an agent's replies go to which review thread, and in what words. */
import { REPLIES_FENCE, type ThreadReply } from '../../../formats/replies.js';
import type { ReviewThread } from '../../../model/review-thread.js';
import { withoutFences } from '../../../text/fence.js';
import { listed, plural } from '../../../text/line.js';
import { threadProse } from './wording.js';

export interface MatchedReply {
  thread: ReviewThread;
  /** Safe Markdown. */
  prose: string;
}

export interface Matched {
  replies: MatchedReply[];
  unanswered: ReviewThread[];
  /** Replies to anything but a thread that the round was given. */
  strays: ThreadReply[];
}

/** `keys` are from the round's marker. Several replies to one thread become one. */
export function matchReplies(
  block: readonly ThreadReply[],
  threads: readonly ReviewThread[],
  keys: readonly string[],
): Matched {
  const given = threads.filter(({ comments }) => comments.some(({ key }) => keys.includes(key)));
  const byKey = new Map(given.flatMap((thread) => thread.comments.map(({ key }) => [key, thread])));
  const texts = new Map<ReviewThread, string[]>();
  const strays: ThreadReply[] = [];
  for (const { thread: url, text } of block) {
    // The conversation and the diff spell a comment's anchor differently.
    const thread = byKey.get(`discussion_r${/#(?:discussion_)?r(\d+)/.exec(url)?.[1]}`);
    if (thread) texts.set(thread, [...(texts.get(thread) ?? []), text]);
    else strays.push({ thread: url, text });
  }
  const replies = [...texts].map(([thread, all]) => ({
    thread,
    prose: threadProse(all.join('\n\n')),
  }));
  return { replies, unanswered: given.filter((thread) => !texts.has(thread)), strays };
}

/** The answer with these replies in place of its block. It is still foreign text. */
export function withUnposted(answer: string, replies: readonly ThreadReply[]): string {
  const unposted = replies.map(({ thread, text }) => `To ${thread}\n\n${text}`);
  return [withoutFences(answer, REPLIES_FENCE).trimEnd(), ...unposted].join('\n\n');
}

export function repliesSentence({ replies, unanswered, strays }: Matched): string {
  return [
    replies.length > 0 && `The agent replied in ${plural(replies.length, 'review thread')}.`,
    unanswered.length > 0 &&
      `It gave no reply to ${listed(
        unanswered.map(({ url }) => url),
        10,
      )}.`,
    strays.length > 0 && 'What it said to threads that this round was not given is below.',
  ]
    .filter(Boolean)
    .join(' ');
}
