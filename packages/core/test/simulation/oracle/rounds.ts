/** Promise 2: a round starts at most once, and between two resets a pull request gets no more than its caps. */
import { DAY, MINUTE, type Comment, type PullRequest } from '@agent-board/simulator';
import { AGENT, BOT, MENTION, OPERATOR } from '../cast.js';
import type { Entry } from '../journal.js';
import type { Stage } from '../stage.js';
import { holdEvents, isLift } from './look.js';
import { bodyOf, isAbout, isWhole, lastRead, makerOf, markerIn, type Verdicts } from './record.js';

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
    for (const round of rounds) judgeRound(pr, round, verdicts);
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

function kindOf({ marker }: Round): 'fix' | 'rebase' | 'continuation' {
  if (marker.continuing) return 'continuation';
  return marker.rebasing ? 'rebase' : 'fix';
}

function judgeRound(pr: PullRequest, round: Round, verdicts: Verdicts): void {
  const { start, marker } = round;
  verdicts.reached(marker.answering ? "a round on the operator's answer" : `a ${kindOf(round)} round`);
  if (marker.mention) verdicts.reached('a round by mention');
  const read = lastRead(start, pr);
  if (!read || !isWhole(read)) verdicts.broke(5, `${pr.reference} got a round on a read that was not whole`);
  if (![BOT, AGENT].includes(pr.author.login))
    verdicts.broke(2, `${pr.reference} is not one that gets rounds`);
  if (read?.looks?.get(pr)?.shown.isHeld && !marker.answering) {
    verdicts.broke(4, `${pr.reference} got a round though it was held`);
  }
}

function judgeCaps(stage: Stage, pr: PullRequest, rounds: Round[], verdicts: Verdicts): void {
  const { fleet, journal, earlierRounds } = stage;
  const { diagnosticPool, rebaseRounds = 0 } = fleet.options;
  const caps = { fix: diagnosticPool ? 3 : 2, rebase: rebaseRounds, continuation: 2 };
  // The poll takes the label off for an answer, whose round is itself the reset.
  const lifts = holdEvents(pr).filter(
    (event) => isLift(event) && makerOf(journal.entries, event)?.pass.is !== 'poll',
  );
  const answers = pr.comments.filter(
    ({ author, body }) => author.login === OPERATOR && !body.startsWith(MENTION),
  );

  let used = { fix: earlierRounds.get(pr) ?? 0, rebase: 0, continuation: 0 };
  let heads = new Set<unknown>();
  let since = 0;
  for (const round of rounds.toSorted((a, b) => a.comment.id - b.comment.id)) {
    const { comment, marker } = round;
    const isBetween = ({ id }: { id: number }): boolean => since < id && id < comment.id;
    const answer = marker.answering ? answers.find(({ id }) => id < comment.id) : undefined;
    if (answer) answers.splice(answers.indexOf(answer), 1);
    if (answer || lifts.some(isBetween)) {
      verdicts.reached('a round after a reset');
      used = { fix: 0, rebase: 0, continuation: 0 };
      heads = new Set();
    }
    const kind = kindOf(round);
    if (heads.has(marker.sha)) verdicts.broke(2, `${pr.reference} got two rounds for one head`);
    if (++used[kind] > caps[kind]) verdicts.broke(2, `${pr.reference} got ${kind} round ${used[kind]}`);
    if (used[kind] === caps[kind]) verdicts.reached('the last round that a cap allows');
    heads.add(marker.sha);
    since = comment.id;
  }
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
