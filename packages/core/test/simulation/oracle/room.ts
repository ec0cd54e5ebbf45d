/** Promise 8 under `spend`: a limit turns nothing away while there is room, and work goes on when there is. */
import type { Item } from '@agent-board/simulator';
import { HOLD } from '../cast.js';
import type { PassRecord } from '../journal.js';
import type { Attempt } from '../spend/runners.js';
import type { SpendStage } from '../spend/stage.js';
import { budgetOf, chargeOf, lastLiftedHold, limitsOn, total } from './charges.js';
import { isUntroubled, reportOf, type Verdicts } from './record.js';

const NOTABLE_RULES: Record<string, string> = {
  'pool-held': 'a round held by a quota wall',
  breaker: 'a round held by the breaker',
};

export function judgeRoom(stage: SpendStage, verdicts: Verdicts): void {
  const { journal, runners, pullRequests, fleet } = stage;
  for (const attempt of runners.attempts) {
    const { check, refusal, item, run, pool = fleet.agentPool } = attempt;
    const isRefused =
      refusal === 'refused: spend-limit' || check?.said.some((line) => line.includes('would pass spend.'));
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
      if (NOTABLE_RULES[rule]) verdicts.reached(NOTABLE_RULES[rule]);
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

/** Even by the most that the pass could have taken the charges to be. A run that has not ended may yet use its budget. */
function hadRoom(
  stage: SpendStage,
  pass: PassRecord,
  item: Item | undefined,
  budget: number,
  attempts: Attempt[],
): boolean {
  const begun = attempts.filter(({ began }) => began < endOf(pass));
  const mostOf = (attempt: Attempt): number => {
    const isOpen = stage.runners.attempts.some(
      ({ run, began, ended = Infinity }) => run === attempt.run && began < endOf(pass) && ended > pass.began,
    );
    if (isOpen) return Math.max(budgetOf(attempt.pool), chargeOf(attempt, endOf(pass)));
    return attempt.model ? chargeOf(attempt, pass.began) : 0;
  };
  return limitsOn(stage, item, pass.beganAt, lastLiftedHold(stage, item, pass.began).from).every(
    ({ usd, covers }) => total([...begun.filter(covers).map(mostOf), budget]) <= usd,
  );
}

function endOf({ entries, began }: PassRecord): number {
  return entries.at(-1)?.orderAfter ?? began;
}

/** By now each agent mends its pull request. So one that is still red waits for a person or for room. */
function judgeRest({ pullRequests }: SpendStage, last: PassRecord, verdicts: Verdicts): void {
  if (last.entries.some(({ write }) => write)) return verdicts.broke(8, 'the poll never stops writing');
  for (const pr of pullRequests) {
    const { rule = 'no rule' } =
      reportOf(last)?.decisions.find(
        ({ repository, number }) => `${repository}#${number}` === pr.reference,
      ) ?? {};
    const isMended = pr.head.checks.every(({ outcome }) => outcome === 'success');
    if (isMended) verdicts.reached('a pull request mended');
    else if (!pr.hasLabel(HOLD) && rule !== 'spend-limit')
      verdicts.broke(8, `${pr.reference} is stuck at "${rule}"`);
  }
}
