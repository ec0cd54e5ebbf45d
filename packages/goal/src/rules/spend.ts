import type { AgentResult } from '@agent-board/core/formats/result';
import type { Spend } from '../store/state.js';

export interface TurnCost {
  /** The session's total, if the agent reported one. */
  reportedUsd?: number;
  estimatedUsd: number;
  /** Whether the agent had time to put this turn into its session's total. SIGKILL gives it none. */
  saved: boolean;
}

export function afterTurn(spend: Spend, { reportedUsd, estimatedUsd, saved }: TurnCost): Spend {
  if (reportedUsd === undefined) {
    return saved && estimatedUsd > 0
      ? { ...spend, pendingUsd: spend.pendingUsd + estimatedUsd }
      : { ...spend, settledUsd: spend.settledUsd + estimatedUsd, gaps: true };
  }
  // A total carries over a resume, so only its growth is new. One that shrank has started again from nothing.
  const { settledUsd, sessionUsd, gaps } = reportedUsd < spend.sessionUsd ? afterSession(spend) : spend;
  return { settledUsd: settledUsd + reportedUsd - sessionUsd, pendingUsd: 0, sessionUsd: reportedUsd, gaps };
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

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
}

export function describeCost({ usd, partial }: AgentResult['cost']): string {
  if (!partial) return dollars(usd);
  return usd > 0 ? `about ${dollars(usd)}` : 'not reported';
}
