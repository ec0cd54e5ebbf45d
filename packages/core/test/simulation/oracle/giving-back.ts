/** Promises 2 and 8: a round that met a quota wall, or that compose refused, is given back. No other is. */
import type { PullRequest } from '@agent-board/simulator';
import { BOT } from '../cast.js';
import type { Attempt } from '../spend/runners.js';
import type { SpendStage } from '../spend/stage.js';
import { holdEvents, isLift } from './look.js';
import { isUntroubled, reportOf, type Verdicts } from './record.js';

const FIX_ROUNDS = 2;
const WALLS_GIVEN_BACK = 3;

const isWalled = ({ model }: Attempt): boolean => model?.result?.how === 'wall' && !!model.note;
const isRefused = ({ refusal }: Attempt): boolean =>
  refusal === 'refused: spend-limit' || refusal === 'refused: held';

export function judgeGivingBack(stage: SpendStage, verdicts: Verdicts): void {
  for (const pr of stage.pullRequests) {
    const rounds = stage.runners.attempts.filter(
      ({ item, run, number }) => item === pr && run.actor.login === BOT && number === 1,
    );
    let [used, walls] = [0, 0];
    for (const [index, round] of rounds.entries()) {
      const since = rounds[index - 1]?.began ?? 0;
      if (holdEvents(pr).some((event) => isLift(event) && since < event.id && event.id < round.began))
        [used, walls] = [0, 0];
      const number = numberOf(stage, round);
      if (number <= used || number > FIX_ROUNDS)
        verdicts.broke(2, `${pr.reference} got fix round ${number} after ${used} that count`);

      const attempts = stage.runners.attempts.filter(({ run }) => run === round.run);
      if (attempts.some(isWalled)) walls += 1;
      const isGivenBack = attempts.some(isRefused) || (attempts.some(isWalled) && walls <= WALLS_GIVEN_BACK);
      if (!isGivenBack) used += 1;
      else if (attempts.length === 1) judgeOwed(stage, pr, round, rounds[index + 1], verdicts);
    }
  }
}

/** What follows a round that is owed, unless a fault, a person's hold or another run came between. */
function judgeOwed(
  stage: SpendStage,
  pr: PullRequest,
  round: Attempt,
  next: Attempt | undefined,
  verdicts: Verdicts,
): void {
  const until = next?.began ?? Infinity;
  const polls = stage.journal.passes.filter(
    ({ is, began, entries }) =>
      is === 'poll' && began < until && entries.some(({ order }) => order > round.began),
  );
  const isDisturbed =
    !polls.every(isUntroubled) ||
    holdEvents(pr).some(({ id, actor }) => round.began < id && id < until && actor.login !== BOT) ||
    stage.runners.attempts.some(
      (other) =>
        other !== round &&
        other.item === pr &&
        other.model &&
        other.began < until &&
        (other.ended ?? Infinity) > round.began,
    );
  if (isDisturbed) return;

  const what = isWalled(round) ? 'walled' : 'refused';
  const stop = polls
    .filter(({ began }) => began > (round.ended ?? Infinity))
    .flatMap((pass) => reportOf(pass)?.decisions ?? [])
    .find(
      ({ repository, number, step, rule }) =>
        `${repository}#${number}` === pr.reference && step === 'needs-human' && rule !== 'spend-limit',
    );
  if (stop) verdicts.broke(8, `${pr.reference} was stopped by "${stop.rule}" after a ${what} round`);
  else if (next && numberOf(stage, next) > numberOf(stage, round))
    verdicts.broke(8, `a ${what} round of ${pr.reference} was not given back`);
  else if (next) verdicts.reached(`a ${what} round started again`);
}

/** What the agent is told. */
function numberOf({ ops }: SpendStage, { run }: Attempt): number {
  const task = ops.dispatches.find((dispatch) => dispatch.run === run)?.inputs.task ?? '';
  return Number(/fix round (\d+) of/.exec(task)?.[1] ?? Infinity);
}
