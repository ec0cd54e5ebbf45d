/** What became of a round that was started. */
import { countsOf, type Marker } from '../../formats/marker.js';
import { runThatReplied } from '../../formats/replies.js';
import { hasChangedNothing, isQuotaWall, recordsIn } from '../../formats/run.js';
import type { FreeRefusal } from '../../formats/run-jobs.js';
import { isOperatorsWord } from '../../formats/tagged-comment.js';
import { FIX_ROUNDS, RUN_TIMEOUT, type PostedMarker } from '../../formats/trail.js';
import { remarkOfComment } from '../../model/issue.js';
import { isFinished, type Run } from '../../model/run.js';
import { duration, HOUR, MINUTE, SECOND, type Instant } from '../../model/time.js';
import { headArrivedAt } from '../arrival.js';
import { holdSinceRound } from '../commands.js';
import { need, ON, stop, wait, type Plan, type Rule, type Ruling, type Stop } from '../plan.js';
import { stateToRecord, type Pull } from '../pull.js';
import { roundOnAnswer } from './holds.js';

/** GitHub may show a run's end before it shows the run's push. */
const PUSH_GRACE = 5 * MINUTE;
const MENTION_STILLNESS = 10 * MINUTE;
const MENTION_TIMEOUT = HOUR;
/** How often a round is given back between two resets: for a quota wall, and for a run that compose refused. */
export const MAX_WALLS = 3;
export const MAX_DECLINED = 10;

function roundName(marker: Marker): string {
  const { continuing, continued, rebasing, rebased, rounds, asked_by, feedback } = marker;
  if (marker.reviewing) return marker.commands ? 'the requested review' : `review ${marker.reviews ?? 1}`;
  if (asked_by === 'review') return 'a blocker round';
  if (asked_by) return asked_by === 'command' ? 'the requested round' : `feedback round ${feedback ?? 1}`;
  if (continuing) return `continuation round ${continued ?? 1}`;
  if (rebasing) return `rebase round ${rebased ?? 1}`;
  return rounds > FIX_ROUNDS ? 'the diagnostic round' : `fix round ${rounds}`;
}

/** The dispatched rounds whose runs may not be over: the current one, and any other that is young enough. */
export function openRounds({ trail, now }: Pick<Pull, 'trail' | 'now'>): PostedMarker[] {
  return trail.markers.filter(({ comment, marker: { at, run, mention, stopped } }) => {
    if (stopped || mention || !(at ?? run)) return false;
    return String(comment.id) === trail.from || now - (at ?? comment.createdAt) <= RUN_TIMEOUT;
  });
}

/**
 * A round was started for this very head: wait for it, give it back, or stop. A round that was asked for may decline,
 * so once it has ended well with no push, the other rules decide. After `/bot fix` that takes a reply, or the head
 * would merge with no word to the person who wanted it changed.
 */
export function roundOutcome(pull: Pull): Ruling {
  const { state, now } = pull;
  if (state.reviewing) return undefined;
  const name = roundName(state);
  const noPush = (reason: string): Ruling => (state.asked_by && !state.commands ? undefined : stop(reason));
  if (state.mention) {
    return now - startOf(pull) > MENTION_TIMEOUT
      ? noPush(`${state.mention} pushed nothing within an hour of ${name}`)
      : wait(`${state.mention} was asked for ${name} and has not pushed yet`, ON.agent);
  }
  if (state.asked_by && hasReplied(pull)) return undefined;
  return runOutcome(pull, (run) =>
    mayHavePushed(run.id, run.updatedAt, pull)
      ? wait(`${name} has just finished, and its push may be on its way`, ON.agent)
      : noPush(`${name} finished without a push: ${run.url}`),
  );
}

/** What the run of the current marker calls for. Only the caller knows what its success means. */
export function runOutcome(pull: Pull, ifSucceeded: (run: Run) => Ruling): Ruling {
  const { state, facts, trail, now } = pull;
  const name = roundName(state);
  if (!facts.roundRuns) return need('roundRuns');
  const run = facts.roundRuns[trail.from];
  if (!run && state.run) return stop(`the run of ${name} is gone, and it left the head as it was`);
  if (!run || !isFinished(run)) return unfinished(name, run, now - startOf(pull));
  return run.conclusion === 'success' ? ifSucceeded(run) : failedRun(pull, run);
}

export function isJustOver({ updatedAt }: Run, { now }: Pull): boolean {
  return now - updatedAt <= PUSH_GRACE;
}

/** No event ends the grace, so there is none where the run's note says that it had nothing to push. */
function mayHavePushed(run: number, endedAt: Instant, { pr, config, now }: Pull): boolean {
  return now - endedAt <= PUSH_GRACE && !hasChangedNothing(pr.comments, config.bot, run);
}

/** Only a finished agent's replies are posted, and after its push. So they spare every later pass a read of its run. */
function hasReplied(pull: Pull): boolean {
  const { run } = pull.state;
  return pull.pr.reviews.some(
    (review) =>
      run && runThatReplied(review, pull.config.bot) === run && !mayHavePushed(run, review.submittedAt, pull),
  );
}

function startOf({ state, trail, now }: Pull): Instant {
  return state.at ?? trail.markers.at(-1)?.comment.createdAt ?? now;
}

function unfinished(name: string, run: Run | null | undefined, age: number): Plan {
  const where = run ? `: ${run.url}` : ', and its run was not found';
  return age > RUN_TIMEOUT
    ? stop(`${name} is still unfinished after ${duration(RUN_TIMEOUT)}${where}`)
    : wait(`${name} is under way${where}`, ON.agent);
}

function failedRun(pull: Pull, run: Run): Ruling {
  const { state, config, facts } = pull;
  const name = roundName(state);
  const failure = `${name} ended as ${run.conclusion ?? 'unknown'}: ${run.url}`;
  const stopped: Stop = { ...stop(failure), afterFailedRun: true };
  // That hold has been lifted, or no rule about rounds would be asked. A stop now would only ask for the same again.
  const hold = run.conclusion === 'cancelled' && holdSinceRound(pull);
  if (hold) return giveBack(pull, `${name} was cancelled for ${hold.by}'s hold`, {});
  if (!recordsIn(pull.pr.comments, config.bot).some((record) => record.run === run.id)) {
    if (facts.roundRefusal === undefined) return need('roundRefusal');
    if (facts.roundRefusal) return refusedRound(pull, facts.roundRefusal);
  }
  // The operator's comments stay handled, so giving such a round back would start nothing.
  if (!config.brokerOutage || state.comments || state.pending) return stopped;
  if (!facts.outages) return need('outages');
  if (!facts.outages.known) return stop(`${failure} (outages could not be read: ${facts.outages.cause})`);

  const lead = config.brokerOutage.leadSeconds * SECOND;
  const during = facts.outages.value.filter(
    ({ openedAt, closedAt }) => openedAt - lead <= run.updatedAt && run.updatedAt <= (closedAt ?? Infinity),
  );
  const open = during.find(({ closedAt }) => closedAt === null);
  if (open) return wait(`${name} failed during the outage ${open.url}, which is not over`, 'the outage');
  if (!during[0]) return stopped;
  const reason = `${name} failed during the outage ${during[0].url}, so it is given back`;
  return { step: 'refund', reason, name, marker: refunded(stateToRecord(pull)) };
}

/** A refusal costs no model, but one that keeps coming must not use the runner's minutes for ever. */
function refusedRound(pull: Pull, rule: FreeRefusal): Ruling {
  const declined = (pull.state.declined ?? 0) + 1;
  const why = `the run of ${roundName(pull.state)} was refused before its model started (${rule})`;
  return declined > MAX_DECLINED ? stop(why) : giveBack(pull, why, { declined });
}

/** The wall is the pool's trouble, not the pull request's. The gate keeps the next round off that pool. */
export const quotaWall: Rule = (pull) => {
  const { pr, state, trail, facts, config } = pull;
  const walls = recordsIn(pr.comments, config.bot).filter(isQuotaWall);
  if (walls.length === 0 || state.mention || !state.at) return undefined;
  if (!state.run && !facts.roundRuns) return need('roundRuns');
  const run = state.run ?? facts.roundRuns?.[trail.from]?.id;
  if (!walls.some((record) => record.run === run)) return undefined;

  const count = (state.walls ?? 0) + 1;
  const why = `${roundName(state)} met a quota wall`;
  if (count <= MAX_WALLS) return giveBack(pull, why, { walls: count });
  if (state.reviewing) return undefined;
  return state.sha === pr.head || pr.draft ? stop(`${why}, as ${MAX_WALLS} runs before it did`) : undefined;
};

/** A round on the operator's answer is started again, since no other rule would pass that answer on. */
function giveBack(pull: Pull, why: string, count: Pick<Marker, 'walls' | 'declined'>): Ruling {
  const { pr, state, facts } = pull;
  if (!state.answering) {
    const marker = { ...refunded(stateToRecord(pull)), ...count };
    return { step: 'refund', reason: `${why}, so it is given back`, name: roundName(state), marker };
  }
  if (!facts.reviewRemarks) return need('reviewRemarks');
  const keys = state.comments ?? state.pending ?? [];
  const answers = [...pr.comments.map(remarkOfComment), ...facts.reviewRemarks].filter(
    (remark) => keys.includes(remark.key) && isOperatorsWord(remark, pull.config),
  );
  const again = roundOnAnswer(pull, `${why}, so it is started again`);
  return { ...again, marker: { ...countsOf(state), ...again.marker, ...count }, answers };
}

function refunded(state: Marker): Marker {
  const counts = {
    ...countsOf(state),
    pool: state.pool,
    raised: state.raising ? undefined : state.raised,
    app_feedback: state.asked_by === 'apps' ? undefined : state.app_feedback,
    mended: state.asked_by === 'review' ? undefined : state.mended,
  };
  const counter = counterOf(state);
  return counter ? { ...counts, [counter]: Math.max(0, (state[counter] ?? 0) - 1) } : counts;
}

function counterOf(round: Marker): 'rounds' | 'continued' | 'rebased' | 'feedback' | 'reviews' | undefined {
  if (round.commands || round.asked_by === 'command' || round.asked_by === 'review') return undefined;
  if (round.reviewing) return 'reviews';
  if (round.asked_by) return 'feedback';
  return round.continuing ? 'continued' : round.rebasing ? 'rebased' : 'rounds';
}

/** The operator asked for this round, so it must end well before anything else is decided. */
export const answerRound: Rule = (pull) => {
  if (!pull.state.answering) return undefined;
  if (pull.state.sha === pull.pr.head) return roundOutcome(pull);
  if (pull.state.mention) return undefined;
  if (!pull.facts.roundRuns) return need('roundRuns');
  const run = pull.facts.roundRuns[pull.trail.from];
  return !run || run.conclusion === 'success' ? undefined : roundOutcome(pull);
};

/** An agent that is called by mention has no run to watch, and may push several times. */
export const agentStillPushing: Rule = ({ state, pr, now }) => {
  if (!state.mention || state.sha === pr.head) return undefined;
  return now - Math.max(headArrivedAt(pr, now), state.at ?? 0) < MENTION_STILLNESS
    ? wait(`${state.mention} pushed within the last ten minutes, and may push again`, ON.agent)
    : undefined;
};

/** The agent may still push, and its work would be lost or land unreviewed. */
export const roundRunning: Rule = (pull) => {
  const { state, pr, facts, now } = pull;
  if (state.mention && state.sha === pr.head && now - startOf(pull) <= MENTION_TIMEOUT)
    return roundOutcome(pull);
  const rounds = openRounds(pull).filter(({ marker }) => !marker.reviewing);
  if (rounds.length === 0) return undefined;
  if (!facts.roundRuns) return need('roundRuns');
  for (const { comment, marker } of rounds) {
    const run = facts.roundRuns[comment.id];
    const age = now - (marker.at ?? comment.createdAt);
    const mayYetAppear = !marker.run && age <= RUN_TIMEOUT;
    if (run ? !isFinished(run) : mayYetAppear) return unfinished(roundName(marker), run, age);
  }
  return undefined;
};
