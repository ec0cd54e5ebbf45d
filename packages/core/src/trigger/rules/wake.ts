/** Whether to wake the agent. Warnings never do. */

export const AGENT_OFF = 'the requests and log issues are not configured';

export interface WakeFacts {
  /** A sweep is due, or the operator asked. */
  daily: boolean;
  /** The pass only repeats the last one. */
  skip: boolean;
  failing: readonly string[];
  /** The failing checks whose every offender has a nudge due or pending. */
  nudged: readonly string[];
  cooldownHours: number;
}

export interface WakeDecision {
  act: boolean;
  reason: string;
}

/** A reason to act, which stands unless an agent is running or ran within these hours. */
export interface WakeReason {
  reason: string;
  quietHours: number;
  otherwise: string;
}

export function wake({ daily, skip, failing, nudged, cooldownHours }: WakeFacts): WakeDecision | WakeReason {
  if (daily) return { reason: 'the daily pass', quietHours: 0, otherwise: 'an agent is still running' };
  if (failing.length === 0) return { act: false, reason: 'no check fails' };

  const unanswered = failing.filter((id) => !nudged.includes(id));
  const reason = `${(unanswered.length > 0 ? unanswered : failing).join(', ')} failing`;
  if (unanswered.length === 0) return { act: false, reason: `${reason}; a nudge is due or pending` };
  if (skip) return { act: false, reason: `${reason}; unchanged since the previous report` };
  return { reason, quietHours: cooldownHours, otherwise: 'an agent ran within the cooldown' };
}

export function answer({ reason, otherwise }: WakeReason, agentRan: boolean): WakeDecision {
  return agentRan ? { act: false, reason: `${reason}; ${otherwise}` } : { act: true, reason };
}
