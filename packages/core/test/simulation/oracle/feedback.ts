/** Promise 2 for what a round is given: each `/bot fix` and each thread's comment once, and nothing of a stranger's. */
import type { PullRequest } from '@agent-board/simulator';
import { REVIEW_APP, STRANGER } from '../cast.js';
import type { Stage } from '../stage.js';
import { bodyOf, markerIn, type Verdicts } from './record.js';
import { keysIn, roundsOf, type Round } from './rounds.js';
import { commandsOn, keyOf, withoutLag } from './said.js';

export function judgeFeedback(stage: Stage, verdicts: Verdicts): void {
  for (const pr of stage.pullRequests) {
    const rounds = roundsOf(stage, pr);
    for (const [index, round] of rounds.entries()) {
      if (JSON.stringify(bodyOf(round.start)).includes(`(${STRANGER} said`))
        verdicts.broke(6, `a task for ${pr.reference} quotes a stranger`);
      judgeFixes(stage, pr, round, rounds.slice(0, index), verdicts);
      judgeThreads(stage, pr, round, rounds.slice(0, index), verdicts);
    }
  }
}

function judgeFixes(stage: Stage, pr: PullRequest, round: Round, earlier: Round[], verdicts: Verdicts): void {
  const keys = keysIn(round, 'commands');
  const given = commandsOn(stage, pr, ['fix'], withoutLag(round.start)).map(({ post }) => keyOf(post));
  if (round.marker.asked_by === 'command' && (keys.length === 0 || keys.some((key) => !given.includes(key))))
    verdicts.broke(2, `${pr.reference} got a round that nobody asked for`);
  if (earlier.some((other) => keysIn(other, 'commands').some((key) => keys.includes(key))))
    verdicts.broke(2, `one /bot fix on ${pr.reference} got two rounds`);
}

/** `/bot fix` asks for all threads again. A continuation, and a round after a stop on the same head, take up unfinished work. */
function judgeThreads(
  stage: Stage,
  pr: PullRequest,
  round: Round,
  earlier: Round[],
  verdicts: Verdicts,
): void {
  const { marker, comment } = round;
  const keys = keysIn(round, 'threads');
  const isForThreads = marker.asked_by === 'people' || marker.asked_by === 'apps';
  if (isForThreads && keys.length === 0)
    verdicts.broke(2, `${pr.reference} got a feedback round with no thread`);
  if (keys.length > 0 && !marker.asked_by) verdicts.reached('threads that went along with another round');
  if (marker.commands || marker.continuing) return;

  const wasStopped = (other: Round): boolean =>
    pr.comments.some(({ id, author, body }) => {
      const stop = author.login === stage.bot && other.comment.id < id && id < comment.id && markerIn(body);
      return stop && stop.stopped && stop.sha === other.marker.sha;
    });
  for (const other of earlier.filter((one) => keysIn(one, 'threads').some((key) => keys.includes(key)))) {
    if (wasStopped(other)) verdicts.reached("a stopped round's thread, given again");
    else verdicts.broke(2, `a thread of ${pr.reference} was handled twice`);
  }
  const named = pr.threads.flatMap(({ comments }) => comments).filter((one) => keys.includes(keyOf(one)));
  if (isForThreads && named.some(({ author }) => author.login === REVIEW_APP) && marker.asked_by === 'people')
    verdicts.reached("an App's thread that went along with a person's");
}
