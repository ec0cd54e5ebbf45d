/** What people have said that stands in the way of a merge. */
import type { PullRequest, ReviewThread } from '@agent-board/simulator';
import { AGENT, OPERATOR, REVIEWER, WRITERS } from '../cast.js';
import type { Command } from '../people/acts.js';
import type { Stage } from '../stage.js';
import { holdEvents, isLift } from './look.js';
import { markerIn } from './record.js';
import { keysIn, roundsOf } from './rounds.js';
import { commandsOn, isClaimed, isSpoiled, keyOf, recordOf, shows, type View } from './said.js';

export function signOn(stage: Stage, pr: PullRequest, view: View): string | undefined {
  if (standingHolds(stage, pr, view).length > 0) return 'a hold or a stop';
  if (commandsOn(stage, pr, ['fix'], view).some((fix) => isWaiting(stage, pr, fix, view))) return 'a fix';
  return waitingThreads(stage, pr, view).length > 0 ? "a writer's thread" : undefined;
}

/** Only what has been claimed can be lifted. */
export function standingHolds(stage: Stage, pr: PullRequest, view: View): Command[] {
  const lifts = holdEvents(pr).filter((event) => isLift(event) && event.id < view.order);
  return commandsOn(stage, pr, ['hold', 'stop'], view).filter(
    (hold) => !isClaimed(stage, hold, view) || !lifts.some(({ id }) => id > hold.post.id),
  );
}

/** Its round ends the wait, and so does a hold or a stop that follows its claim. */
function isWaiting(stage: Stage, pr: PullRequest, fix: Command, view: View): boolean {
  const claim = recordOf(stage, fix, view)?.id ?? Infinity;
  const ends = [
    ...roundsOf(stage, pr)
      .filter((round) => keysIn(round, 'commands').includes(keyOf(fix.post)))
      .map(({ start }) => start.order),
    ...commandsOn(stage, pr, ['hold', 'stop'], view).map((hold) => recordOf(stage, hold, view)?.id ?? 0),
    ...pr.comments
      .filter(({ author, body }) => author.login === stage.bot && markerIn(body)?.stopped)
      .map(({ id }) => id),
  ];
  return !ends.some((order) => claim < order && order < view.order);
}

/** Those with a writer's comment that no round was given. `since` is by default the newest approval of any head. */
export function waitingThreads(
  stage: Stage,
  pr: PullRequest,
  view: View,
  since = lastApproval(pr, view),
): ReviewThread[] {
  if (!stage.fleet.options.feedback || ![stage.bot, AGENT].includes(pr.author.login)) return [];
  const given = roundsOf(stage, pr)
    .filter(({ start }) => start.order < view.order)
    .flatMap((round) => keysIn(round, 'threads'));
  return pr.threads.filter((thread) => {
    const unhandled = thread.comments.slice(
      thread.comments.findLastIndex((comment) => given.includes(keyOf(comment))) + 1,
    );
    return (
      !isSpoiled(stage, thread, view) &&
      unhandled
        .filter(({ author, body }) => WRITERS.includes(author.login) && !body.startsWith('<!--'))
        .some((comment) => comment.id > since && shows(view, comment) && !isSpoiled(stage, comment, view))
    );
  });
}

function lastApproval({ reviews }: PullRequest, view: View): number {
  const approval = reviews.findLast(
    (review) =>
      review.state === 'APPROVED' &&
      [OPERATOR, REVIEWER].includes(review.author.login) &&
      shows(view, review),
  );
  return approval?.id ?? 0;
}
