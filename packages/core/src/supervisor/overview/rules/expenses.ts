/** Each run as the report of spend sees it: what is known of its cost, and what came of its work. */
import { costsIn, originOf } from '../../../formats/run.js';
import type { Trail } from '../../../formats/trail.js';
import type { ItemOutcome } from '../../../github/issues/outcomes.js';
import type { Login } from '../../../model/account.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import type { Item } from '../../../model/item.js';
import { workflowPath } from '../../../model/run.js';
import type { Instant } from '../../../model/time.js';
import { chargeOf, sum, type Charge, type PastRun } from '../../../runs/rules/charges.js';
import type { Settings } from '../../../settings/settings.js';

export const WORK_OUTCOMES = ['merged', 'open', 'stopped', 'closed', 'other', 'unknown'] as const;
/** `other` was never meant to end in a merge. `unknown` could not be read. */
export type WorkOutcome = (typeof WORK_OUTCOMES)[number];

/** A run, or a round by mention. A figure that nothing tells is `null`, never zero. */
export interface Expense {
  at: Instant;
  /** A run's kind, `supervisor`, or `undefined` for a title that is not ours. */
  kind?: string;
  pool?: string;
  item?: Item;
  basis: Charge['basis'] | 'mention';
  /** What its notes say, with no bound. */
  recordedUsd: number | null;
  /** What the limits count. */
  chargedUsd: number | null;
}

/** An expense under the item that it counts towards. */
export interface SettledExpense extends Expense {
  outcome: WorkOutcome;
  title?: string;
  url?: string;
}

/** None for a run of the supervisor that woke no agent. */
export function expenseOf(past: PastRun, { pools, supervisorAgent }: Settings): Expense | undefined {
  const { at, item, pool, usd, basis } = chargeOf(past, pools);
  const isSupervisors =
    !past.title && !!supervisorAgent && past.run.path === workflowPath(supervisorAgent.workflow);
  const about = { at, item, pool, kind: isSupervisors ? 'supervisor' : past.title?.kind };
  if (basis === 'free') return isSupervisors ? undefined : { ...about, basis, recordedUsd: 0, chargedUsd: 0 };

  // An agent that reports no dollars leaves a partial cost of zero, which tells nothing.
  const costs = costsIn(past.records).filter((cost) => !cost.partial || cost.usd > 0);
  const recordedUsd = costs.length > 0 ? sum(costs.map((cost) => cost.usd)) : null;
  return {
    ...about,
    basis: recordedUsd === null && basis !== 'flat' ? 'unpriced' : basis,
    recordedUsd,
    // With no budget to charge it by, an unpriced run comes to zero.
    chargedUsd: usd === 0 && recordedUsd === null ? null : usd,
  };
}

/** A marker that restates a round has that round's time, so each time is one round. */
export function roundsByMention({ repository, number }: Item, { markers }: Trail): Expense[] {
  const times = markers.flatMap(({ marker }) =>
    marker.mention && marker.at && !marker.stopped ? marker.at : [],
  );
  return [...new Set(times)].map((at) => ({
    at,
    kind: 'fix',
    item: { repository, number },
    basis: 'mention',
    recordedUsd: null,
    chargedUsd: null,
  }));
}

/** An implement run counts towards the first pull request that the bot opened for its issue from then on. */
export function settle(expense: Expense, read: ItemOutcome | undefined, bot: Login): SettledExpense {
  if (!read) return { ...expense, outcome: expense.item || !expense.kind ? 'unknown' : 'other' };
  const isImplement = expense.kind === 'implement';
  const [result] = read.closers
    .filter((pr) => isImplement && pr.createdAt >= expense.at && originOf(pr, bot)?.number === read.number)
    .sort((a, b) => a.createdAt - b.createdAt);
  const { kind, repository, number, title, url, state, labels } = result ?? read;
  const standing = state === 'open' && hasLabel(labels, NEEDS_HUMAN) ? 'stopped' : state;
  const outcome = kind === 'issue' && !isImplement ? 'other' : standing;
  return { ...expense, item: { repository, number }, title, url, outcome };
}
