import { OUTCOMES, type Outcome } from '@agent-board/core/formats/result';
import type { Instant } from '@agent-board/core/model/time';
import { bandOf } from './context.js';

export interface Standing {
  /** Absent while it has not stopped. */
  outcome?: Outcome;
  context?: number;
  /** When its evidence was last written. */
  evidenceAt?: Instant;
}

/** Who needs the operator first. */
const URGENCY: ((standing: Standing) => boolean)[] = [
  ({ outcome }) => outcome === 'blocked' || outcome === 'gave-up',
  ({ context }) => bandOf(context) === 'full',
  ({ outcome }) => outcome !== undefined,
  ({ context }) => bandOf(context) === 'high',
  () => true,
];

/** Among equals, the evidence that has waited longest comes first. */
export function byPriority(a: Standing, b: Standing): number {
  const rank = (standing: Standing): number => URGENCY.findIndex((applies) => applies(standing));
  const since = ({ evidenceAt }: Standing): number => evidenceAt ?? Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || since(a) - since(b);
}

export function worstOutcome(outcomes: Outcome[]): Outcome {
  return OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? 'done';
}
