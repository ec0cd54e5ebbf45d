/** What the manual says that runs are charged, worked out from what really ran. */
import { DAY, type Item } from '@agent-board/simulator';
import { POOLS } from '../spend/history.js';
import type { Attempt } from '../spend/runners.js';
import type { SpendStage } from '../spend/stage.js';
import { holdEvents, isLift } from './look.js';

export interface Limit {
  key: keyof SpendStage['fleet']['spend'];
  usd: number;
  covers(attempt: Attempt): boolean;
}

const LARGEST = Math.max(...Object.values(POOLS).map(({ budgetUsd }) => budgetUsd));

export function budgetOf(pool = ''): number {
  return POOLS[pool]?.budgetUsd ?? LARGEST;
}

/** For an attempt that started a model, by the notes that were posted before `order`. */
export function chargeOf({ pool = '', model }: Attempt, order: number): number {
  const budget = budgetOf(pool);
  if (!model?.result || !model.note || model.note.id > order || POOLS[pool]?.flatRate) return budget;
  const { usd, partial } = model.result;
  return Math.min(2 * budget, partial ? Math.max(usd, budget) : usd);
}

export function total(amounts: number[]): number {
  return amounts.reduce((cents, usd) => cents + Math.round(usd * 100), 0) / 100;
}

/** The limits on a run on this item at a time. Its own count leaves out the runs that were made by `resetAt`. */
export function limitsOn(stage: SpendStage, item: Item | undefined, at: number, resetAt: number): Limit[] {
  const family = item ? withItsPair(stage, item) : [];
  const covers: Record<Limit['key'], Limit['covers']> = {
    dailyUsd: ({ run }) => at - run.createdAt < DAY,
    weeklyUsd: ({ run }) => at - run.createdAt < 7 * DAY,
    perItemUsd: (attempt) => family.includes(attempt.item as Item) && attempt.run.createdAt > resetAt,
  };
  return (Object.keys(covers) as Limit['key'][]).flatMap((key) => {
    const usd = stage.fleet.spend[key];
    return usd && (item || key !== 'perItemUsd') ? { key, usd, covers: covers[key] } : [];
  });
}

/** When the last hold that was lifted before `order` began and ended. A reset lies somewhere between. */
export function lastLiftedHold(
  stage: SpendStage,
  item: Item | undefined,
  order: number,
): { from: number; until: number } {
  const events = item ? withItsPair(stage, item).flatMap((one) => holdEvents(one)) : [];
  const lift = events.findLastIndex((event) => isLift(event) && event.id < order);
  return { from: events[lift - 1]?.createdAt ?? 0, until: events[lift]?.createdAt ?? 0 };
}

/** A pull request and the issue that it closes. */
function withItsPair({ origins }: SpendStage, item: Item): Item[] {
  return [...origins].find((pair) => pair.includes(item)) ?? [item];
}
