/** What a pass tells the thread. A nudge that was made is pending: no pass calls its own work a success. */
import { createHash } from 'node:crypto';
import type { HealthReport } from '../../../formats/health-report.js';
import { NO_REMEDY, type LedgerEntry } from '../../../formats/nudge-ledger.js';
import type { Observation, ObservationNote } from '../../../formats/observation.js';
import { timestamp, type Instant } from '../../../model/time.js';
import { listed, plural } from '../../../text/line.js';
import { BY_AGENT, UNAVAILABLE, type IncidentId } from './incidents.js';
import type { Escalating, Nudge, NudgePlan } from './plan.js';

export interface Attempt {
  nudge: Nudge;
  /** `unsure`: GitHub's answer was lost, so it may have been made. */
  outcome: 'made' | 'unsure' | 'refused' | 'limited';
  cause?: string;
  url?: string;
}

const OUTCOMES = {
  made: 'pending verify',
  unsure: 'it may not have reached GitHub; pending verify',
  refused: 'it failed, and counts as a try',
  limited: 'it met a rate limit, and is tried again',
};

/** Nothing, for a pass in which nothing changed. */
export function observe(
  plan: NudgePlan,
  attempts: readonly Attempt[],
  report: HealthReport | undefined,
  now: Instant,
): Observation | undefined {
  const { cleared, deferred } = plan;
  const escalations = plan.escalations.filter(({ isTold }) => !isTold);
  const made = attempts.filter(({ outcome }) => outcome === 'made').length;
  const assessment = [
    escalations.length > 0 && `${plural(escalations.length, 'incident')} escalated`,
    made > 0 && `${plural(made, 'nudge')} made`,
    attempts.length > made && `${plural(attempts.length - made, 'nudge')} failed`,
    cleared.length > 0 && `${plural(cleared.length, 'incident')} cleared`,
  ].filter((part) => part !== false);
  if (assessment.length === 0) return undefined;

  return {
    ts: timestamp(now),
    snapshot: report ? snapshotOf(report) : 'this pass had no report',
    assessment: assessment.join(', '),
    insights: cleared.map(clearedNote),
    nudges_taken: attempts.map(attemptNote),
    escalations: escalations.map((one) => escalationNote(one, report)),
    deferred: deferred.map(({ incident, why }) => ({
      text: `${nameOf(incident)}: ${why}`,
      url: incident.url,
    })),
    receipts: escalations.map(({ entry }) => escalationKeyOf(entry)),
  };
}

export function escalationKeyOf({ check, key, nudgedAt }: LedgerEntry): string {
  return createHash('sha256').update(`${check} ${key} ${nudgedAt}`).digest('hex').slice(0, 12);
}

function describeNudge(nudge: Nudge): string {
  const [{ kind, target, check, key, diagnosis }] = nudge;
  const cause = check === BY_AGENT ? "the agent's diagnosis" : key === target ? check : `${check} ${key}`;
  const others = nudge.length > 1 ? `, and ${nudge.length - 1} more` : '';
  return `${kind} on ${target} (${cause}: ${diagnosis}${others})`;
}

function snapshotOf({ checks }: HealthReport): string {
  const withStatus = (wanted: string, word: string): string[] => {
    const ids = checks.filter(({ status }) => status === wanted).map(({ id }) => id);
    return ids.length > 0 ? [`${listed(ids)} ${word}`] : [];
  };
  return (
    [...withStatus('fail', 'failing'), ...withStatus('warn', 'warning')].join('; ') || 'every check passes'
  );
}

function attemptNote({ nudge, outcome, cause, url }: Attempt): ObservationNote {
  return {
    text: `${describeNudge(nudge)}: ${OUTCOMES[outcome]}${cause ? ` (${cause})` : ''}`,
    url: url ?? nudge[0].url,
  };
}

/** It says what was seen, not that the nudge did it. */
function clearedNote(entry: LedgerEntry): ObservationNote {
  const after = entry.escalated ? 'it was escalated' : plural(entry.attempts, 'nudge');
  return { text: `${nameOf(entry)}: no longer seen, after ${after}` };
}

function escalationNote({ entry, incident }: Escalating, report: HealthReport | undefined): ObservationNote {
  const state =
    entry.attempts > 0
      ? `still there after ${plural(entry.attempts, 'nudge')} (${entry.kind}), and gets no more until it has cleared`
      : 'the settings allow no nudge for it';
  const now = incident ? `. Now: ${incident.diagnosis}` : '';
  const text = incident && entry.kind === NO_REMEDY ? incident.diagnosis : state + now;
  const hint =
    entry.key !== UNAVAILABLE && report?.checks.find(({ id }) => id === entry.check)?.suggestedAction;
  return { text: `${nameOf(entry)}: ${text}${hint ? `. ${hint}` : ''}`, url: incident?.url };
}

function nameOf({ check, key }: IncidentId): string {
  return check === BY_AGENT ? `the trouble with ${key}` : `${check} ${key}`;
}
