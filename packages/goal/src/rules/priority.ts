import { OUTCOMES, type Outcome } from '@agent-board/core/formats/result';
import type { Instant } from '@agent-board/core/model/time';
import { bandOf } from './context.js';

export interface Urgency {
  /** Absent while it has not stopped. */
  outcome?: Outcome;
  context?: number;
  /** When its evidence was last written. */
  evidenceAt?: Instant;
}

/** Who needs the operator first. */
const RANKS: ((goal: Urgency) => boolean)[] = [
  ({ outcome }) => outcome === 'blocked' || outcome === 'gave-up',
  ({ context }) => bandOf(context) === 'full',
  ({ outcome }) => outcome !== undefined,
  ({ context }) => bandOf(context) === 'high',
  () => true,
];

/** Among equals, the evidence that has waited longest comes first. */
export function byPriority(a: Urgency, b: Urgency): number {
  const rank = (goal: Urgency): number => RANKS.findIndex((applies) => applies(goal));
  const since = ({ evidenceAt }: Urgency): number => evidenceAt ?? Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || since(a) - since(b);
}

export function worstOutcome(outcomes: Outcome[]): Outcome {
  return OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? 'done';
}
