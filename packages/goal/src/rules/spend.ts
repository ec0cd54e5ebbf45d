import type { Prices } from '@agent-board/core/formats/prices';
import { dollars } from '@agent-board/core/text/line';
import type { AgentResult } from '@agent-board/core/formats/result';
import type { Spend } from '../store/state.js';

export interface TurnCost {
  /** The session's total at the turn's latest report and at its first, if there was one. */
  reportedUsd?: number;
  firstReportedUsd?: number;
  /** Whether the agent counts from this launch alone, and whether its total may lack something. */
  startsAnew?: boolean;
  partial?: boolean;
  estimatedUsd: number;
  /** Whether the turn started subagents that the session's total leaves out, and what such subagents used in it. */
  hasSubagents?: boolean;
  subagentUsd?: number;
  /** Whether the agent had time to put this turn into its session's total. SIGKILL gives it none. */
  saved: boolean;
}

/** `input` includes `cachedInput`. */
export type Tokens = Record<keyof Prices, number>;

export function priceOf({ input, cachedInput, output }: Tokens, prices: Prices): number {
  const uncached = Math.max(0, input - cachedInput);
  const cachedPrice = prices.cachedInput ?? prices.input;
  return (uncached * prices.input + cachedInput * cachedPrice + output * prices.output) / 1_000_000;
}

export function afterTurn(spend: Spend, cost: TurnCost): Spend {
  const { hasSubagents = false, subagentUsd = 0 } = cost;
  const own = afterOwnRequests(spend, cost);
  return {
    ...own,
    settledUsd: own.settledUsd + subagentUsd,
    gaps: own.gaps || (hasSubagents && !subagentUsd),
  };
}

function afterOwnRequests(spend: Spend, cost: TurnCost): Spend {
  const { reportedUsd, firstReportedUsd = Infinity, startsAnew, partial, estimatedUsd, saved } = cost;
  if (reportedUsd === undefined) {
    return saved && estimatedUsd > 0
      ? { ...spend, pendingUsd: spend.pendingUsd + estimatedUsd }
      : { ...spend, settledUsd: spend.settledUsd + estimatedUsd, gaps: true };
  }
  // A total carries over a resume, so only its growth is new. One that shrank has started again from nothing.
  const anew = startsAnew === true || Math.min(firstReportedUsd, reportedUsd) < spend.sessionUsd;
  const { settledUsd, sessionUsd, gaps } = anew ? afterSession(spend) : spend;
  return {
    settledUsd: settledUsd + reportedUsd - sessionUsd,
    pendingUsd: 0,
    sessionUsd: reportedUsd,
    gaps: gaps || partial === true,
  };
}

/** No report will come now to replace an estimate. */
export function afterSession({ settledUsd, pendingUsd, gaps }: Spend): Spend {
  return { settledUsd: settledUsd + pendingUsd, pendingUsd: 0, sessionUsd: 0, gaps: gaps || pendingUsd > 0 };
}

/** A later job has a budget and a bill of its own, though it may resume a session that has a total already. */
export function forNewJob({ sessionUsd, pendingUsd }: Spend): Spend {
  return { settledUsd: 0, pendingUsd: 0, sessionUsd: sessionUsd + pendingUsd, gaps: false };
}

export function costOf({ settledUsd, pendingUsd, gaps }: Spend): AgentResult['cost'] {
  return { usd: rounded(settledUsd + pendingUsd), partial: gaps || pendingUsd > 0 };
}

/** What is left of a budget. Never below zero. */
export function remaining(spend: Spend, budgetUsd: number | undefined): number | undefined {
  return budgetUsd === undefined ? undefined : Math.max(0, rounded(budgetUsd - costOf(spend).usd));
}

export function rounded(usd: number): number {
  return Number(usd.toFixed(6));
}

export function describeCost({ usd, partial }: AgentResult['cost']): string {
  if (!partial) return dollars(usd);
  return usd > 0 ? `about ${dollars(usd)}` : 'not reported';
}
