/** Which review threads are feedback, and which of those no round has handled. */
import { isReply } from '../formats/replies.js';
import { deliveryOf, recordsIn } from '../formats/run.js';
import { isAuthorsWord } from '../formats/tagged-comment.js';
import { markerAfter, wasGivenBack, type PostedMarker } from '../formats/trail.js';
import { isApp, sameAccount, type Login } from '../model/account.js';
import { isInGroup, isPerson } from '../model/people.js';
import type { Review } from '../model/pull-request.js';
import type { ReviewThread, ThreadComment } from '../model/review-thread.js';
import { distinct } from '../settings/fields.js';
import { knownMembers, membersOf } from '../settings/teams.js';
import type { Pull } from './pull.js';
import { countingReviews } from './verdict.js';

type Speaker = Pick<Review, 'author' | 'authorCanPush'>;
type Said = Speaker & Pick<Review, 'body' | 'editedByOther'>;

/** Whether `feedback.from` covers this account. */
export function givesFeedback({ author, authorCanPush }: Speaker, { config, settings }: Pull): boolean {
  if (!config.feedback) return false;
  const { from } = config.feedback;
  const members = knownMembers(from.teams, settings.teams);
  return isInGroup(author, from, { canPush: authorCanPush, members }, config);
}

/** Why it cannot be told whether one of its reviewers gives feedback, if it cannot. */
export function doubtAboutFeedback(pull: Pull): string | undefined {
  const { pr, config, settings } = pull;
  const unread = config.feedback?.from.teams
    .map((team) => membersOf(team, settings.teams))
    .find((read) => !read.known);
  const isInDoubt = (review: Review): boolean =>
    isPerson(review.author, config) && !givesFeedback(review, pull);
  return unread && pr.reviews.some(isInDoubt) ? unread.cause : undefined;
}

export function isFeedback(said: Said, pull: Pull): boolean {
  return isAuthorsWord(said, pull.config) && givesFeedback(said, pull);
}

/** Whether an agent may be shown it. */
export function isQuotable(said: Said, pull: Pull): boolean {
  const isWriters = said.authorCanPush && isPerson(said.author, pull.config);
  return isAuthorsWord(said, pull.config) && (isWriters || givesFeedback(said, pull));
}

/** The rounds that were given threads, but for those that ended with nothing of theirs on the pull request. */
function standingRounds({ pr, trail, config }: Pull): PostedMarker[] {
  const isUndone = (round: PostedMarker): boolean => {
    const { sha, run } = round.marker;
    const next = markerAfter(trail, round);
    const wasStopped = next?.stopped === true && next.sha === sha;
    const wasNotDelivered =
      run !== undefined &&
      recordsIn(pr.comments, config.bot).some((record) => record.run === run) &&
      !deliveryOf(pr.comments, config.bot, run);
    return wasGivenBack(trail, round) || wasStopped || wasNotDelivered;
  };
  return trail.markers.filter((round) => round.marker.threads && !isUndone(round));
}

/** An unresolved thread, with the feedback in it that no round has handled. */
export interface OpenThread {
  thread: ReviewThread;
  unhandled: ThreadComment[];
}

/**
 * A round handles a thread up to the comment that its marker names. One that is undone has handled only the threads
 * that it answered. `resuming` is for a round that takes up the current one's work, and counts that one as undone.
 */
export function openThreads(pull: Pull, { resuming = false } = {}): OpenThread[] {
  const { facts, trail, config } = pull;
  const keysOf = (rounds: PostedMarker[]): Set<string> =>
    new Set(rounds.flatMap(({ marker }) => marker.threads ?? []));
  const given = keysOf(trail.markers);
  const handled = keysOf(
    standingRounds(pull).filter(({ marker }) => !resuming || marker.at !== trail.state.at),
  );

  return (facts.reviewThreads ?? [])
    .filter(({ isResolved }) => !isResolved)
    .map((thread) => {
      const { comments } = thread;
      const answered = comments.findLastIndex(
        ({ author, body }) => sameAccount(author, config.bot) && isReply(body),
      );
      const last = comments.findLastIndex(
        ({ key }, index) => handled.has(key) || (given.has(key) && index < answered),
      );
      return { thread, unhandled: comments.slice(last + 1).filter((comment) => isFeedback(comment, pull)) };
    });
}

/** Whether what this review said on the diff may start a round, or hold a merge once the rounds are used. */
export function mayStartRound(review: Pick<Review, 'id' | 'author' | 'submittedAt'>, pull: Pull): boolean {
  const { pr, config, facts, verdict, state } = pull;
  const isByApp = review.author !== null && isApp(review.author);
  if (isByApp && (verdict.state === 'approved' || state.app_feedback || areRoundsUsed(pull))) return false;
  // People outrank the review job, so its approval settles no thread of theirs.
  if (verdict.state !== 'approved' || verdict.by === 'job') return true;
  const others = countingReviews(pr, config, facts.reviewEvidence?.teamMembers ?? []);
  return [verdict.review, ...others.filter(({ state }) => state === 'APPROVED')].every(
    (approval) => (review.submittedAt - approval.submittedAt || review.id - approval.id) > 0,
  );
}

export function areRoundsUsed({ state, config }: Pull): boolean {
  return (state.feedback ?? 0) >= (config.feedback?.rounds ?? 0);
}

/** The threads that call for a round, each with the comments that do. */
export function callingThreads(pull: Pull): OpenThread[] {
  if (!pull.getsRounds) return [];
  const calls = ({ author, at, onDiff }: ThreadComment): boolean =>
    mayStartRound({ id: onDiff.review, author, submittedAt: at }, pull);
  return openThreads(pull)
    .map(({ thread, unhandled }) => ({ thread, unhandled: unhandled.filter(calls) }))
    .filter(({ unhandled }) => unhandled.length > 0);
}

export function isFeedbackDue(pull: Pull): boolean {
  return !areRoundsUsed(pull) && callingThreads(pull).length > 0;
}

export function authorsOf(threads: readonly OpenThread[]): Login[] {
  return distinct(threads.flatMap(({ unhandled }) => unhandled.flatMap(({ author }) => author ?? [])));
}

/** The people whose feedback the rounds since the last reset have handled, the latest round's first. It reads no thread. */
export function feedbackGivers(pull: Pull): Login[] {
  const lastStop = pull.trail.markers.findLast(({ marker }) => marker.stopped)?.comment.id ?? 0;
  const rounds = standingRounds(pull).filter(({ comment }) => comment.id > lastStop);
  return distinct(rounds.toReversed().flatMap(({ marker }) => marker.reviewers ?? []));
}
