/** What became of earlier nudges. Only a later report that read the condition whole can say that it is gone. */
import type { CheckResult, HealthReport } from '../../../formats/health-report.js';
import type { Ledger, LedgerEntry } from '../../../formats/nudge-ledger.js';
import { itemRef } from '../../../model/item.js';
import { HOUR } from '../../../model/time.js';
import { NUDGE_ALLOWLIST, NUDGE_KINDS, workflowTarget, type NudgeSetup } from './allowlist.js';
import {
  BY_AGENT,
  deriveIncidents,
  flakeKey,
  FLAKY,
  offenderOf,
  sameName,
  UNAVAILABLE,
  whyTransient,
  type FleetFacts,
  type Incident,
} from './incidents.js';

/** How long a nudge that is visibly at work is given, before its incident counts against it all the same. */
export const SETTLING_TIME = HOUR;

/** `persists`: the nudge has had its chance, and the trouble is still there. */
export type NudgeResult = 'cleared' | 'pending' | 'persists' | 'escalated';

type Sighting = 'present' | 'gone' | 'unread';

export function reconcileLedger(
  { entries }: Ledger,
  seen: FleetFacts,
  incidents: readonly Incident[],
): { entry: LedgerEntry; standing: NudgeResult }[] {
  return entries.map((entry) => ({ entry, standing: standingOf(entry, seen, incidents) }));
}

/** For a step that has only the report: what was escalated, less what that report shows gone. */
export function stillEscalated(
  entries: readonly LedgerEntry[],
  report: HealthReport,
  settings: NudgeSetup,
): LedgerEntry[] {
  const seen: FleetFacts = { report, readAt: report.readAt ?? 0, flakes: new Map(), underWay: new Set() };
  const incidents = deriveIncidents(seen, settings);
  return entries.filter((entry) => standingOf(entry, seen, incidents) === 'escalated');
}

function standingOf(entry: LedgerEntry, seen: FleetFacts, incidents: readonly Incident[]): NudgeResult {
  const sighting = seen.readAt > entry.nudgedAt ? sight(entry, seen, incidents) : 'unread';
  if (sighting === 'gone') return 'cleared';
  if (entry.escalated) return 'escalated';
  const isAtWork = seen.underWay.has(entry.target) || whyTransient(entry, seen) !== undefined;
  const isSettling = isAtWork && seen.readAt - entry.nudgedAt < SETTLING_TIME;
  return sighting === 'unread' || isSettling ? 'pending' : 'persists';
}

function sight(entry: LedgerEntry, seen: FleetFacts, incidents: readonly Incident[]): Sighting {
  if (entry.check === FLAKY) return sightFlake(entry, seen);
  if (entry.check === BY_AGENT) return sightTarget(entry, seen, incidents);
  const check = seen.report.checks.find(({ id }) => id === entry.check);
  if (entry.key === UNAVAILABLE) return check?.unavailable ? 'present' : 'gone';
  if (offenderOf(entry, seen)) return 'present';
  // The nudged run ends the silence, and proves nothing of the schedule.
  if (entry.check === 'stalled' && seen.unscheduled?.has(entry.target)) return 'unread';
  return check && !check.skipped && isWhole(check) ? 'gone' : 'unread';
}

/** A report from before offenders were listed has trouble and names none. */
function isWhole({ unavailable, status, offenders }: CheckResult): boolean {
  return !unavailable && (status === 'ok' || offenders.length > 0);
}

function sightFlake({ key, target }: LedgerEntry, { report: { fleet }, flakes }: FleetFacts): Sighting {
  const pr = fleet?.pullRequests.find((one) => sameName(itemRef(one), target));
  if (!pr) return fleet?.gaps.length === 0 ? 'gone' : 'unread';
  if (!sameName(flakeKey(pr), key)) return 'gone';
  const flake = flakes.get(flakeKey(pr));
  if (flake?.known) return flake.value ? 'present' : 'gone';
  return pr.failedRuns.length === 0 && pr.state !== 'checks-running' ? 'gone' : 'unread';
}

/** The agent's nudge answers no one offender, so any trouble with its target counts. */
function sightTarget(
  { kind, target }: LedgerEntry,
  { report }: FleetFacts,
  incidents: readonly Incident[],
): Sighting {
  const watches: string[] = NUDGE_KINDS.filter((one) => one === kind).flatMap(
    (one) => NUDGE_ALLOWLIST[one].watches,
  );
  const checks = report.checks.filter(({ id }) => watches.includes(id));
  const troubled = [
    ...incidents.map((incident) => incident.target),
    ...checks.flatMap(({ offenders }) =>
      offenders.map((one) => workflowTarget(one.repository ?? '', one.workflow ?? '')),
    ),
  ];
  if (troubled.some((other) => sameName(other, target))) return 'present';
  return checks.length > 0 && checks.every(isWhole) ? 'gone' : 'unread';
}
