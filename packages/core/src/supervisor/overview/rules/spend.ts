/** The report of what was spent, in all and by group. */
import { itemRef } from '../../../model/item.js';
import { timestamp } from '../../../model/time.js';
import { sum } from '../../../runs/rules/charges.js';
import { WORK_OUTCOMES, type SettledExpense, type WorkOutcome } from './expenses.js';

export const GROUPINGS = ['day', 'repository', 'pool', 'kind', 'item'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** Dollars are `null`, and not zero, where all that was spent is unknown. */
export interface Tally {
  /** With the rounds by mention. */
  runs: number;
  /** No cost is on record. The rounds by mention are among these. */
  unpricedRuns: number;
  mentionRounds: number;
  /** They cost at least what is on record. */
  partialRuns: number;
  /** They have no charge either, so `chargedUsd` leaves them out. */
  unchargedRuns: number;
  recordedUsd: number | null;
  chargedUsd: number | null;
}

export interface SpendFigures extends Tally {
  mergedPullRequests: number;
  /** What the merged pull requests' own runs are charged, over those of them that have a charge. */
  usdPerMerge: number | null;
  outcomes: Record<WorkOutcome, Tally>;
}

export interface SpendGroup extends SpendFigures {
  key: string;
  /** These three are set by item. */
  title?: string;
  url?: string;
  outcome?: WorkOutcome;
}

export interface Unread {
  what: string;
  cause: string;
}

export interface SpendOverview {
  schema: 'agent-board/spend/v1';
  since: string;
  until: string;
  by: Grouping;
  total: SpendFigures;
  /** Days in order. Other groups by what they are charged, the most first. */
  groups: SpendGroup[];
  unread: Unread[];
}

const NONE = '(none)';

const KEYS: Record<Grouping, (expense: SettledExpense) => string | undefined> = {
  day: ({ at }) => timestamp(at).slice(0, 10),
  repository: ({ item }) => item?.repository,
  pool: ({ pool, basis }) => (basis === 'mention' ? '(by mention)' : pool),
  kind: ({ kind }) => kind,
  item: ({ item }) => item && itemRef(item),
};

export function groupsOf(expenses: readonly SettledExpense[], by: Grouping): SpendGroup[] {
  const members = new Map<string, SettledExpense[]>();
  for (const expense of expenses) {
    const key = KEYS[by](expense) ?? NONE;
    members.set(key, [...(members.get(key) ?? []), expense]);
  }
  const groups = Array.from(members, ([key, own]) => {
    // An issue may have been triaged too, and it is the other work on it that has an outcome.
    const { title, url, outcome } = own.find((one) => one.outcome !== 'other') ?? own[0] ?? {};
    return { key, ...(by === 'item' && { title, url, outcome }), ...figuresOf(own) };
  });
  const size = ({ chargedUsd }: SpendGroup): number => (by === 'day' ? 0 : (chargedUsd ?? -1));
  return groups.sort((a, b) => size(b) - size(a) || a.key.localeCompare(b.key, 'en', { numeric: true }));
}

export function figuresOf(expenses: readonly SettledExpense[]): SpendFigures {
  const endedAs = (outcome: WorkOutcome): SettledExpense[] =>
    expenses.filter((one) => one.outcome === outcome);
  const tallies = WORK_OUTCOMES.map((outcome) => [outcome, tallyOf(endedAs(outcome))]);
  const outcomes = Object.fromEntries(tallies) as SpendFigures['outcomes'];
  const merged = endedAs('merged');
  const charged = countItems(
    merged.filter(({ chargedUsd, basis }) => chargedUsd !== null && basis !== 'free'),
  );
  return {
    ...tallyOf(expenses),
    mergedPullRequests: countItems(merged),
    usdPerMerge: charged > 0 ? sum([(outcomes.merged.chargedUsd ?? 0) / charged]) : null,
    outcomes,
  };
}

function tallyOf(expenses: readonly SettledExpense[]): Tally {
  const count = (...bases: SettledExpense['basis'][]): number =>
    expenses.filter(({ basis }) => bases.includes(basis)).length;
  const total = (figure: 'recordedUsd' | 'chargedUsd'): number | null => {
    const amounts = expenses.flatMap((expense) => expense[figure] ?? []);
    const usd = sum(amounts);
    // A run that was free does not make the unknown cost of another zero.
    return usd === 0 && amounts.length < expenses.length ? null : usd;
  };
  return {
    runs: expenses.length,
    unpricedRuns: count('unpriced', 'mention'),
    mentionRounds: count('mention'),
    partialRuns: count('partial'),
    unchargedRuns: expenses.filter(({ chargedUsd }) => chargedUsd === null).length,
    recordedUsd: total('recordedUsd'),
    chargedUsd: total('chargedUsd'),
  };
}

function countItems(expenses: readonly SettledExpense[]): number {
  return new Set(expenses.map(KEYS.item)).size;
}
