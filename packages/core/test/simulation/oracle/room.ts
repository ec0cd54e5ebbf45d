/** Promise 8 under `spend`: a limit turns nothing away while there is room, and work goes on when there is. */
import { DAY, type Item } from '@agent-board/simulator';
import { HOLD } from '../cast.js';
import type { PassRecord } from '../journal.js';
import { PACED_BUDGETS } from '../spend/history.js';
import type { Attempt } from '../spend/runners.js';
import type { SpendStage } from '../spend/stage.js';
import { budgetOf, chargeOf, lastLiftedHold, limitsOn, total } from './charges.js';
import { isUntroubled, reportOf, type Verdicts } from './record.js';

export function judgeRoom(stage: SpendStage, verdicts: Verdicts): void {
  const { journal, runners, pullRequests, fleet } = stage;
  for (const attempt of runners.attempts) {
    const { check, refusal, item, run, pool = fleet.agentPool } = attempt;
    const isRefused =
      refusal === 'refused: spend-limit' || check?.said.some((line) => line.includes('would exceed spend.'));
    if (!check || !isRefused) continue;
    verdicts.reached(item ? 'a run refused at compose for spend' : "the supervisor's agent held by spend");
    // Of the runs that race for the last room, the first must get it.
    const goesAfter = (other: Attempt): boolean =>
      attempt.number === 1 &&
      other.run.attempt === 1 &&
      other.run.id > run.id &&
      (other.handedOn ?? Infinity) > endOf(check) &&
      (other.ended ?? Infinity) > endOf(check);
    const others = runners.attempts.filter((other) => other !== attempt && !goesAfter(other));
    if (
      isUntroubled(check) &&
      hadRoom(stage, check, item, Math.max(budgetOf(pool), budgetOf(attempt.pool)), others)
    )
      verdicts.broke(8, `run ${run.id} (${run.title}) was refused though there was room`);
  }

  const polls = journal.passes.filter(({ is }) => is === 'poll');
  const budget = Math.max(...fleet.fixPools.map(budgetOf));
  for (const pass of polls) {
    for (const { repository, number, rule, step, reason } of reportOf(pass)?.decisions ?? []) {
      if (rule === 'breaker') verdicts.reached('a round held by the breaker');
      if (rule === 'pool-held') {
        const unwalled = fleet.fixPools.filter((pool) => !mayBeWalled(stage, pass, pool));
        verdicts.reached(`a round held by ${unwalled.length > 0 ? 'pace' : 'a quota wall'}`);
        if (isUntroubled(pass) && unwalled.some((pool) => hadPace(stage, pass, pool)))
          verdicts.broke(8, `${repository}#${number} was held back though a pool had room and no wall`);
      }
      if (rule !== 'spend-limit') continue;
      const pr = pullRequests.find(({ reference }) => reference === `${repository}#${number}`);
      const key = /spend\.(dailyUsd|weeklyUsd)/.exec(reason)?.[1];
      if (key || step === 'needs-human')
        verdicts.reached(key ? `a round held by ${key}` : 'a stop at perItemUsd');
      if (isUntroubled(pass) && hadRoom(stage, pass, pr, budget, runners.attempts))
        verdicts.broke(8, `${repository}#${number} was held back by spend though there was room`);
    }
  }
  if (stage.isResting) judgeRest(stage, polls.at(-1) as PassRecord, verdicts);
}

/** Even by the most that the pass could have taken the charges to be. */
function hadRoom(
  stage: SpendStage,
  pass: PassRecord,
  item: Item | undefined,
  budget: number,
  attempts: Attempt[],
): boolean {
  const limits = limitsOn(stage, item, pass.beganAt, lastLiftedHold(stage, item, pass.began).from);
  return limits.every(
    ({ usd, covers }) => total([mostCharged(stage, pass, attempts.filter(covers)), budget]) <= usd,
  );
}

/** A run that names no pool may have got this one. */
function attemptsOn({ runners }: SpendStage, pool: string): Attempt[] {
  return runners.attempts.filter((one) => (one.pool ?? pool) === pool);
}

function mayBeWalled(stage: SpendStage, pass: PassRecord, pool: string): boolean {
  return attemptsOn(stage, pool).some(
    ({ model }) => model?.note && model.note.id < endOf(pass) && (model.walledUntil ?? 0) >= pass.beganAt,
  );
}

function hadPace(stage: SpendStage, pass: PassRecord, pool: string): boolean {
  const own = attemptsOn(stage, pool).filter(({ run }) => pass.beganAt - run.createdAt < 7 * DAY);
  return !stage.fleet.isPaced || mostCharged(stage, pass, own) <= (PACED_BUDGETS - 1) * budgetOf(pool);
}

/** A run that has not ended may yet use its budget. */
function mostCharged(stage: SpendStage, pass: PassRecord, attempts: Attempt[]): number {
  const mostOf = (attempt: Attempt): number => {
    const isOpen = stage.runners.attempts.some(
      ({ run, began, ended = Infinity }) => run === attempt.run && began < endOf(pass) && ended > pass.began,
    );
    if (isOpen) return Math.max(budgetOf(attempt.pool), chargeOf(attempt, endOf(pass)));
    return attempt.model ? chargeOf(attempt, pass.began) : 0;
  };
  return total(attempts.filter(({ began }) => began < endOf(pass)).map(mostOf));
}

function endOf({ entries, began }: PassRecord): number {
  return entries.at(-1)?.orderAfter ?? began;
}

/** By now each agent mends its pull request. So one that is still red waits for a person or for room. */
function judgeRest({ pullRequests, fleet }: SpendStage, last: PassRecord, verdicts: Verdicts): void {
  if (last.entries.some(({ write }) => write)) return verdicts.broke(8, 'the poll never stops writing');
  for (const pr of pullRequests) {
    const { rule = 'no rule' } =
      reportOf(last)?.decisions.find(
        ({ repository, number }) => `${repository}#${number}` === pr.reference,
      ) ?? {};
    const isMended = pr.head.checks.every(({ outcome }) => outcome === 'success');
    const waitsForRoom = rule === 'spend-limit' || (fleet.isPaced && rule === 'pool-held');
    if (isMended) verdicts.reached('a pull request mended');
    else if (!pr.hasLabel(HOLD) && !waitsForRoom) verdicts.broke(8, `${pr.reference} is stuck at "${rule}"`);
  }
}
