/** Which of a pull request's commands are in the way of its next step, and which wait for a round. */
import {
  acceptedCommands,
  commandOf,
  liftedHold,
  openCommands,
  type Command,
  type CommandRecord,
  type Said,
} from '../formats/command.js';
import { isHold } from '../formats/slash.js';
import { wasGivenBack } from '../formats/trail.js';
import { isAmong } from '../model/account.js';
import { remarkOfComment, type Comment, type Remark } from '../model/issue.js';
import { sameItem, type Item } from '../model/item.js';
import { remarkOfReview, type Review } from '../model/pull-request.js';
import type { FleetConfig } from '../settings/config.js';
import { itemAt } from '../settings/fields.js';
import { need, type Need, type RoundPlan } from './plan.js';
import type { Pull } from './pull.js';

export function saidOn({ comments, reviews = [] }: { comments: Comment[]; reviews?: Review[] }): Said {
  return { comments, remarks: [...comments.map(remarkOfComment), ...reviews.map(remarkOfReview)] };
}

export function isPage(item: Item, { page }: FleetConfig): boolean {
  return page !== undefined && sameItem(item, itemAt(page));
}

/** A command has its own effect or reply, so nothing else acts on it. */
export function isCommand(remark: Remark, config: FleetConfig): boolean {
  return config.commands && commandOf(remark, config) !== undefined;
}

function stopsMerge({ verb }: { verb: string }): boolean {
  return isHold(verb) || verb === 'fix';
}

/** Those that are stop signs if their authors may give them. */
export function unclaimedSigns({ pr, config, now }: Pull): Command[] {
  return openCommands(saidOn(pr), config, now).unclaimed.filter(stopsMerge);
}

/** Why it must wait, if a `hold`, `stop` or `fix` on it is not yet taken. */
export function untakenCommand(pull: Pull): string | Need | undefined {
  const { pr, config, facts, now } = pull;
  if (!config.commands) return undefined;
  const { unfinished, unclaimed } = openCommands(saidOn(pr), config, now);
  const signs = unclaimed.filter(stopsMerge);
  if (signs.length > 0 && !facts.commanders) return need('commanders');
  const sign =
    unfinished.find(stopsMerge) ?? signs.find(({ author }) => isAmong(author, facts.commanders ?? []));
  return (
    sign && `${'by' in sign ? sign.by : sign.author} gave the command ${sign.verb}, which is not yet taken`
  );
}

export function dueFixes(pull: Pull): CommandRecord[] {
  return pull.getsRounds ? dueCommands('fix', pull) : [];
}

/** An approval that follows the command outranks it. */
export function dueReviews(pull: Pull): CommandRecord[] {
  const { verdict } = pull;
  const approvedAt = verdict.state === 'approved' ? verdict.review.submittedAt : -Infinity;
  return dueCommands('review', pull).filter(({ comment }) => comment.createdAt >= approvedAt);
}

/** Those that are taken and still wait for their run. A stop or a hold that follows one ends it. */
function dueCommands(wanted: 'fix' | 'review', { pr, trail, config }: Pull): CommandRecord[] {
  if (!config.commands) return [];
  const accepted = acceptedCommands(pr.comments, config.bot);
  const endedAt = Math.max(
    accepted.findLast(({ verb }) => isHold(verb))?.comment.id ?? 0,
    trail.markers.findLast(({ marker }) => marker.stopped)?.comment.id ?? 0,
  );
  const started = trail.markers.flatMap((posted) =>
    wasGivenBack(trail, posted) ? [] : (posted.marker.commands ?? []),
  );
  return accepted.filter(
    ({ verb, key, comment }) => verb === wanted && comment.id > endedAt && !started.includes(key),
  );
}

/** The `hold` or `stop` that was taken after the current round began, and so cancelled its run. */
export function holdSinceRound({ pr, trail, config }: Pull): CommandRecord | undefined {
  return acceptedCommands(pr.comments, config.bot).findLast(
    ({ verb, comment }) => isHold(verb) && comment.id > Number(trail.from),
  );
}

/** What a round's task must pass on: each of its commands, and the `retry` that no round has followed yet. */
export function instructionsFor({ marker }: RoundPlan, pull: Pull): Remark[] {
  const { pr, trail, config } = pull;
  if (!config.commands) return [];
  const retry = acceptedCommands(pr.comments, config.bot).findLast(({ verb }) => verb === 'retry');
  const isRetryNew =
    retry &&
    !marker.reviewing &&
    liftedHold(retry, pr) &&
    !trail.markers.some(
      (posted) =>
        posted.comment.id > retry.comment.id &&
        posted.marker.at &&
        !posted.marker.reviewing &&
        !wasGivenBack(trail, posted),
    );
  const keys = [...(isRetryNew ? [retry.key] : []), ...(marker.commands ?? [])];
  return saidOn(pr)
    .remarks.filter(({ key }) => keys.includes(key))
    .flatMap((remark) => commandOf(remark, config) ?? [])
    .filter(({ text }) => text !== '')
    .map((command) => ({ ...command, body: command.text }));
}
