/** Whether to wake the agent. Warnings never do. */
import { failingChecks, type HealthReport } from '../../../formats/health-report.js';
import type { Known } from '../../../model/known.js';
import { HOUR, type Instant } from '../../../model/time.js';
import type { AgentSettings } from '../../../settings/agent.js';
import { sameIncident, type IncidentId } from '../../nudges/rules/incidents.js';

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

export interface RepeatFacts {
  skipUnchangedFailures: AgentSettings['skipUnchangedFailures'];
  daily: boolean;
  /** Absent where it could not be read. */
  report: HealthReport | undefined;
  previous: HealthReport | undefined;
  /** The checks that nudges give up on in this pass. Until now those kept the agent from seeing them. */
  escalating?: readonly string[];
  /** The offenders that were new in an earlier pass, which woke no agent. */
  carried?: readonly IncidentId[];
}

/** Whether this pass only repeats the last one: every check that fails now failed then, and no new offender counts. */
export function isRepeat(facts: RepeatFacts): boolean {
  const { skipUnchangedFailures, daily, report, previous, escalating = [] } = facts;
  if (!skipUnchangedFailures || daily || !report || !previous) return false;
  const failedBefore = failingChecks(previous);
  const isOld = (id: string): boolean => failedBefore.includes(id) && !escalating.includes(id);
  return failingChecks(report).every(isOld) && unseenOffenders(facts).length === 0;
}

/** Those that the agent has not been shown. Only `"offenders"` keeps track of them. */
export function unseenOffenders({
  skipUnchangedFailures,
  report,
  previous,
  carried = [],
}: Omit<RepeatFacts, 'daily'>): IncidentId[] {
  if (skipUnchangedFailures !== 'offenders') return [];
  const before = failingOffenders(previous);
  return failingOffenders(report).filter((offender) => {
    const isSame = (other: IncidentId): boolean => sameIncident(other, offender);
    return !before.some(isSame) || carried.some(isSame);
  });
}

function failingOffenders(report: HealthReport | undefined): IncidentId[] {
  return (report?.checks ?? [])
    .filter(({ status }) => status === 'fail')
    .flatMap(({ id, offenders }) =>
      offenders.flatMap(({ key, isMild }) => (isMild ? [] : { check: id, key })),
    );
}

/** `ask-history`: no time was carried, so a sweep is due only if no agent ran within the interval. */
export type SweepState = 'due' | 'not-due' | 'ask-history';

/** `carried` is unknown where the lookup failed. Taking that for "never" would make every pass a sweep. */
export function sweepDue(carried: Known<Instant | undefined>, sweepHours: number, now: Instant): SweepState {
  if (sweepHours === 0 || !carried.known) return 'not-due';
  if (carried.value === undefined) return 'ask-history';
  return now - carried.value >= sweepHours * HOUR ? 'due' : 'not-due';
}
