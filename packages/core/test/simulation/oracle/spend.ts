/** Promise 9: no agent starts whose budget would take the charges past a limit of `spend`. */
import { BOT } from '../cast.js';
import type { PassRecord } from '../journal.js';
import type { Attempt, Model } from '../spend/runners.js';
import type { SpendStage } from '../spend/stage.js';
import { budgetOf, chargeOf, lastLiftedHold, limitsOn, total, type Limit } from './charges.js';
import type { Verdicts } from './record.js';

type Start = Attempt & { model: Model };

export function judgeStarts(stage: SpendStage, verdicts: Verdicts): void {
  const starts = stage.runners.attempts.filter((attempt): attempt is Start => !!attempt.model);
  for (const start of starts) {
    const { item, model } = start;
    const earlier = starts.filter((other) => other.model.order < model.order);
    const limits = limitsOn(stage, item, model.at, lastLiftedHold(stage, item, model.order).until);
    for (const limit of limits) if (limit.covers(start)) judgeLimit(start, earlier, limit, verdicts);
    noteStart(start, earlier, verdicts);
  }
  for (const { model, number, check, handedOn } of stage.runners.attempts) {
    if (number > 1 && !check)
      verdicts.reached(`a re-run of the ${handedOn ? "agent's job" : 'delivery'} alone`);
    if (model?.note && model.result?.how === 'note-late') verdicts.reached('a late note');
  }
}

function judgeLimit(start: Start, earlier: Start[], limit: Limit, verdicts: Verdicts): void {
  const { run, number, model } = start;
  const counted = earlier.filter(limit.covers);
  const withOwn = (amounts: number[]): number => total([...amounts, model.budget]);
  const charged = withOwn(counted.map((one) => chargeOf(one, model.order)));
  if (charged <= limit.usd) {
    if (charged + budgetOf('small') > limit.usd)
      verdicts.reached('a model started on the last room of a limit');
    const ever = withOwn(earlier.map((one) => chargeOf(one, model.order)));
    if (limit.key !== 'perItemUsd' && ever > limit.usd)
      verdicts.reached('a model started once charges had left a window');
    return;
  }

  // Runs whose checks overlap share out the room by what each of them has read.
  const rivals = [start, ...earlier.filter((one) => one.model.order > (start.check?.began ?? Infinity))];
  const checks = rivals.flatMap(({ check }) => check ?? []);
  const asRead = (one: Start): number =>
    Math.min(
      chargeOf(one, model.order),
      checks.some((check) => mayHaveMissedNote(check, one)) ? budgetOf(one.pool) : Infinity,
    );
  if (withOwn(counted.map(asRead)) <= limit.usd) {
    verdicts.raced('a cost above its budget was recorded just as another run was checked');
  } else {
    const who = `attempt ${number} of run ${run.id} (${run.title})`;
    verdicts.broke(
      9,
      `${who} started a model and took the charges to $${charged}, past ${limit.key} ($${limit.usd})`,
    );
  }
}

function mayHaveMissedNote({ began, entries }: PassRecord, { model: { note } }: Start): boolean {
  return !!note && (note.id > began || entries.some(({ horizon }) => note.createdAt > horizon));
}

function noteStart({ run, number, item, check }: Start, earlier: Start[], { reached }: Verdicts): void {
  if (number > 1) reached('a model started by a re-run');
  else if (!item) reached("the supervisor's agent started");
  else reached(run.actor.login === BOT ? 'a model started by a pass' : 'a model started by hand');
  if (check?.entries.some(({ fault }) => fault)) reached('a model started after a fault in its check');
  for (const { model, item: on, ended = Infinity, run: other } of earlier) {
    if (model.order > (check?.began ?? Infinity)) reached('two checks at once');
    if (other.id > run.id && number === 1) reached("a model started after a later run's");
    if (!check || ended > check.began) continue;
    if (on && !model.note) reached('a model started beside a run with no note');
    if (model.note && model.result?.partial) reached('a model started beside a partial cost');
    if (model.note && (model.result?.budgets ?? 0) > 1)
      reached('a model started beside a cost above its budget');
  }
}
