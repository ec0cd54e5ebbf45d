/** Promise 2: a round starts at most once, and between two resets a pull request gets no more than its caps. */
import { DAY, MINUTE, type Comment, type PullRequest } from '@agent-board/simulator';
import { AGENT, MENTION, OPERATOR, WRITERS } from '../cast.js';
import type { Entry } from '../journal.js';
import type { Stage } from '../stage.js';
import { holdEvents, isLift } from './look.js';
import { bodyOf, isAbout, isWhole, lastRead, makerOf, markerIn, type Verdicts } from './record.js';
import { answersOn, commandsOn, keyOf, readForCommand, recordOf } from './said.js';

export interface Round {
  start: Entry;
  /** The comment that counted it, and what that said when the round started. */
  comment: Comment;
  marker: Record<string, unknown>;
}

const RUNS_PER_PASS = 3;

export function judgeRounds(stage: Stage, verdicts: Verdicts): void {
  for (const pr of stage.pullRequests) {
    const rounds = startsOf(stage, pr).flatMap((start) => {
      const round = roundOf(start, pr);
      if (!round) verdicts.broke(2, `a round of ${pr.reference} started before it was counted`);
      return round ?? [];
    });
    for (const round of rounds) judgeRound(stage, pr, round, verdicts);
    judgeCaps(stage, pr, rounds, verdicts);
  }
  judgeRuns(stage, verdicts);
}

/** The requests that set an agent to work on it. */
export function startsOf({ journal }: Stage, pr: PullRequest): Entry[] {
  return journal.entries.filter((entry) => {
    const { inputs, body } = bodyOf(entry) as { inputs?: Record<string, string>; body?: string };
    const isDispatch = inputs?.kind === 'fix' && inputs.item === String(pr.number);
    return entry.applied && (isDispatch || (isAbout(entry, pr) && body?.startsWith(MENTION)));
  });
}

export function roundOf(start: Entry, pr: PullRequest): Round | undefined {
  const edit = start.pass.entries.findLast(({ applied, order }) => applied && order < start.order);
  const comment = edit && pr.comments.find(({ id }) => edit.path.endsWith(`/comments/${id}`));
  const marker = edit && markerIn(String(bodyOf(edit).body));
  return comment && marker ? { start, comment, marker } : undefined;
}

export function roundsOf(stage: Stage, pr: PullRequest): Round[] {
  return startsOf(stage, pr)
    .flatMap((start) => roundOf(start, pr) ?? [])
    .sort((a, b) => a.comment.id - b.comment.id);
}

export function keysIn({ marker }: Round, field: 'commands' | 'threads'): string[] {
  return (marker[field] ?? []) as string[];
}

function kindOf({ marker }: Round): 'fix' | 'rebase' | 'continuation' | 'feedback' | 'commanded' | 'blocker' {
  if (marker.asked_by === 'review') return 'blocker';
  if (marker.asked_by) return marker.asked_by === 'command' ? 'commanded' : 'feedback';
  if (marker.continuing) return 'continuation';
  return marker.rebasing ? 'rebase' : 'fix';
}

function judgeRound({ bot }: Stage, pr: PullRequest, round: Round, verdicts: Verdicts): void {
  const { start, marker } = round;
  verdicts.reached(marker.answering ? "a round on the operator's answer" : `a ${kindOf(round)} round`);
  if (marker.mention) verdicts.reached('a round by mention');
  const read = lastRead(start, pr);
  if (!read || !isWhole(read)) verdicts.broke(5, `${pr.reference} got a round on a read that was not whole`);
  if (![bot, AGENT].includes(pr.author.login))
    verdicts.broke(2, `${pr.reference} is not one that gets rounds`);
  if (read?.looks?.get(pr)?.shown.isHeld && !marker.answering) {
    verdicts.broke(4, `${pr.reference} got a round though it was held`);
  }
}

function judgeCaps(stage: Stage, pr: PullRequest, rounds: Round[], verdicts: Verdicts): void {
  const { fleet, journal, earlierRounds } = stage;
  const { diagnosticPool, rebaseRounds = 0, feedback, review } = fleet.options;
  const caps = {
    fix: diagnosticPool ? 3 : 2,
    rebase: rebaseRounds,
    continuation: 2,
    feedback: feedback?.rounds ?? 0,
    commanded: Infinity,
    // After a reset, the blockers of the review before it have their round too.
    blocker: review?.rounds ?? 0,
  };
  const lifts = holdEvents(pr).filter(
    (event) => isLift(event) && isReset(stage, pr, makerOf(journal.entries, event)),
  );
  const answers = answersOn(stage, pr);

  const unused = { fix: 0, rebase: 0, continuation: 0, feedback: 0, commanded: 0, blocker: 0, byApps: 0 };
  let used = { ...unused, fix: earlierRounds.get(pr) ?? 0 };
  let heads = new Set<unknown>();
  let since = 0;
  for (const round of rounds.toSorted((a, b) => a.comment.id - b.comment.id)) {
    const { comment, marker } = round;
    const isBetween = ({ id }: { id: number }): boolean => since < id && id < comment.id;
    const answer = marker.answering ? answers.find(({ id }) => id < comment.id) : undefined;
    if (answer) answers.splice(answers.indexOf(answer), 1);
    if (answer || lifts.some(isBetween)) {
      verdicts.reached('a round after a reset');
      used = { ...unused };
      heads = new Set();
    }
    const kind = kindOf(round);
    // A round that was asked for may leave the head as it is, and another may then follow.
    if (marker.asked_by) heads.clear();
    if (heads.has(marker.sha)) verdicts.broke(2, `${pr.reference} got two rounds for one head`);
    if (++used[kind] > caps[kind]) verdicts.broke(2, `${pr.reference} got ${kind} round ${used[kind]}`);
    if (used[kind] === caps[kind])
      verdicts.reached(`the last ${kind === 'feedback' ? 'feedback ' : ''}round that a cap allows`);
    if (kind === 'feedback' && isByAppsAlone(pr, round, rounds)) {
      verdicts.reached('a round that Apps alone started');
      if (++used.byApps > 1) verdicts.broke(2, `Apps alone started two rounds of ${pr.reference}`);
    }
    if (!marker.asked_by) heads.add(marker.sha);
    since = comment.id;
  }
}

/** The poll also takes the label off for an answer, whose round is itself the reset, and for a `fix`, which is none. */
function isReset(stage: Stage, pr: PullRequest, lift: Entry | undefined): boolean {
  if (lift?.pass.is !== 'poll') return true;
  const read = readForCommand(stage, lift, pr);
  return (
    !!read &&
    commandsOn(stage, pr, ['retry'], read).some((retry) => recordOf(stage, retry, read)?.state === 'taking')
  );
}

/** No thread that it was given has a writer's comment that is new to it. */
function isByAppsAlone({ threads }: PullRequest, round: Round, rounds: Round[]): boolean {
  const earlier = rounds
    .filter(({ comment }) => comment.id < round.comment.id)
    .flatMap((other) => keysIn(other, 'threads'));
  return !threads.some(({ comments }) => {
    const end = comments.findIndex((comment) => keysIn(round, 'threads').includes(keyOf(comment)));
    const start = comments.findLastIndex((comment, index) => index < end && earlier.includes(keyOf(comment)));
    return comments
      .slice(start + 1, end + 1)
      .some(({ author, body }) => WRITERS.includes(author.login) && !body.startsWith('<!--'));
  });
}

/** The caps on all runs together, and one run for each of the operator's comments elsewhere. */
function judgeRuns({ fleet, journal, ops, outside }: Stage, verdicts: Verdicts): void {
  const runs = ops.dispatches
    .filter(({ workflow }) => workflow === 'dispatch.yml')
    .map((dispatch) => ({ ...dispatch, pass: (makerOf(journal.entries, dispatch.run) as Entry).pass }));
  const { maxRunsPerDay = Infinity } = fleet.options;
  for (const [index, { at, pass }] of runs.entries()) {
    const today = runs.slice(0, index).filter((earlier) => at - earlier.at < DAY - MINUTE);
    const own = today.filter((earlier) => earlier.pass === pass);
    const plain = today.filter((earlier) => earlier.pass === pass || earlier.run.id < pass.began);
    if (own.length >= RUNS_PER_PASS) verdicts.broke(2, 'one pass started more than three runs');
    if (plain.length >= maxRunsPerDay) verdicts.broke(2, 'a run started past maxRunsPerDay');
    else if (today.length >= maxRunsPerDay)
      verdicts.raced('two passes each took the last run of maxRunsPerDay');
  }
  for (const { author, url } of outside.comments) {
    const count = runs.filter(({ inputs }) => author.login === OPERATOR && inputs.task?.includes(url)).length;
    if (count > 0) verdicts.reached("a run on the operator's comment elsewhere");
    if (count > 1) verdicts.broke(2, `${url} got ${count} runs`);
  }
}
