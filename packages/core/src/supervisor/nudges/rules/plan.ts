/** Nudge, wait or escalate: one answer for each incident. */
import type { CheckResult } from '../../../formats/health-report.js';
import { MAX_LEDGER_ENTRIES, type Ledger, type LedgerEntry } from '../../../formats/nudge-ledger.js';
import { HOUR, type Instant } from '../../../model/time.js';
import { remedyFor, type NudgeSetup } from './allowlist.js';
import {
  deriveIncidents,
  sameIncident,
  sameName,
  whyTransient,
  type FleetFacts,
  type Incident,
  type IncidentId,
} from './incidents.js';
import { reconcileLedger } from './reconcile.js';

/** One act, for all the incidents that it answers: one run of the poll serves every approved head. */
export type Nudge = [Incident, ...Incident[]];

export interface NudgePlan {
  nudges: Nudge[];
  pending: LedgerEntry[];
  cleared: LedgerEntry[];
  /** To be told to the operator now. An entry with no attempt is one that no nudge may touch. */
  escalations: { entry: LedgerEntry; incident?: Incident }[];
  /** Told before, and not seen gone since. */
  escalated: LedgerEntry[];
  deferred: { incident: Incident; why: string }[];
}

export interface NudgeFacts {
  seen: FleetFacts;
  ledger: Ledger;
  /** What is left of `nudges.dailyCap`. */
  allowance: number;
}

export function emptyPlan(): NudgePlan {
  return { nudges: [], pending: [], cleared: [], escalations: [], escalated: [], deferred: [] };
}

export function planNudges({ seen, ledger, allowance }: NudgeFacts, settings: NudgeSetup): NudgePlan {
  const plan = emptyPlan();
  // A slow run's report may show what a newer one has seen gone.
  if (seen.readAt < ledger.asOf) {
    for (const entry of ledger.entries) plan[entry.escalated ? 'escalated' : 'pending'].push(entry);
    return plan;
  }

  // A nudge with no cause to give is noise.
  const incidents = deriveIncidents(seen, settings).filter(({ diagnosis }) => diagnosis.trim() !== '');
  const retries: Incident[] = [];
  for (const { entry, standing } of reconcileLedger(ledger, seen, incidents)) {
    const incident = incidents.find((one) => sameIncident(one, entry));
    if (standing !== 'persists') plan[standing].push(entry);
    else if (isSpent(entry, settings)) plan.escalations.push({ entry, incident });
    // With no known remedy it is in no list, so it spares no agent and its target is offered again.
    else if (incident) retries.push(incident);
  }

  const fresh = incidents.filter(
    (incident) => !ledger.entries.some((entry) => sameIncident(entry, incident)),
  );
  const room = Math.max(0, MAX_LEDGER_ENTRIES - ledger.entries.length);
  for (const incident of [...retries, ...fresh.slice(0, room)])
    answer(incident, plan, { seen, ledger, allowance }, settings);
  plan.deferred.push(...fresh.slice(room).map((incident) => ({ incident, why: 'the ledger is full' })));
  return plan;
}

/** The give-up window: nudging again what a nudge did not clear is no repair. */
export function isSpent({ attempts, escalated }: LedgerEntry, { supervisor }: NudgeSetup): boolean {
  return escalated || attempts >= supervisor.nudges.giveUpAfter;
}

function answer(
  incident: Incident,
  plan: NudgePlan,
  { seen, ledger, allowance }: NudgeFacts,
  settings: NudgeSetup,
): void {
  const { check, key, kind, target } = incident;
  const why = whyTransient(incident, seen);
  const shared = plan.nudges.find(([first]) => sameName(first.target, target));
  if (why) {
    plan.deferred.push({ incident, why });
  } else if (!remedyFor(kind, target, settings)) {
    const untouched = { check, key, kind, target, attempts: 0, nudgedAt: ledger.asOf, escalated: false };
    plan.escalations.push({
      entry: ledger.entries.find((one) => sameIncident(one, incident)) ?? untouched,
      incident,
    });
  } else if (shared) {
    shared.push(incident);
  } else if (plan.nudges.length < allowance) {
    plan.nudges.push([incident]);
  } else {
    plan.deferred.push({ incident, why: 'nudges.dailyCap is reached' });
  }
}

export function changesAnything({ nudges, cleared, escalations }: NudgePlan): boolean {
  return nudges.length + cleared.length + escalations.length > 0;
}

/** The checks that need no agent yet: every offender's nudge is due or pending. */
export function nudgedChecks(
  plan: NudgePlan,
  { report, readAt }: FleetFacts,
  { supervisor }: NudgeSetup,
): string[] {
  const answered: IncidentId[] = [...plan.nudges.flat(), ...plan.pending];
  const failsBlind = ({ unavailable }: CheckResult): boolean =>
    unavailable !== undefined && readAt - unavailable.since >= supervisor.unavailableFailHours * HOUR;
  const isAnswered = ({ id: check, offenders }: CheckResult): boolean =>
    offenders.length > 0 &&
    offenders.every(({ key }) => answered.some((one) => sameIncident(one, { check, key })));
  return report.checks.filter((check) => isAnswered(check) && !failsBlind(check)).map(({ id }) => id);
}

/** Written before the nudge, which so counts even if the pass dies in it. */
export function withAttempt(ledger: Ledger, nudge: Nudge, now: Instant): Ledger {
  const attempted = nudge.map((incident): LedgerEntry => {
    const { check, key, kind, target } = incident;
    const before = ledger.entries.find((entry) => sameIncident(entry, incident))?.attempts ?? 0;
    return { check, key, kind, target, attempts: before + 1, nudgedAt: now, escalated: false };
  });
  return { ...ledger, entries: replaced(ledger.entries, attempted) };
}

/** Takes back a try that never reached its target. */
export function withoutAttempt(ledger: Ledger, nudge: Nudge): Ledger {
  const entries = ledger.entries.flatMap((entry) => {
    if (!nudge.some((incident) => sameIncident(incident, entry))) return [entry];
    return entry.attempts > 1 ? [{ ...entry, attempts: entry.attempts - 1 }] : [];
  });
  return { ...ledger, entries };
}

/** Forgetting an incident is what re-arms it. */
export function withoutCleared(ledger: Ledger, { cleared }: NudgePlan): Ledger {
  return {
    ...ledger,
    entries: ledger.entries.filter((entry) => !cleared.some((one) => sameAttempt(one, entry))),
  };
}

export function withEscalations(ledger: Ledger, { escalations }: NudgePlan): Ledger {
  const standing = escalations
    .map(({ entry }) => entry)
    .filter((entry) => entry.attempts === 0 || ledger.entries.some((one) => sameAttempt(one, entry)));
  const told = standing.map((entry) => ({ ...entry, escalated: true }));
  return { ...ledger, entries: replaced(ledger.entries, told) };
}

function sameAttempt(a: LedgerEntry, b: LedgerEntry): boolean {
  return sameIncident(a, b) && a.nudgedAt === b.nudgedAt;
}

function replaced(entries: readonly LedgerEntry[], changed: readonly LedgerEntry[]): LedgerEntry[] {
  return [...entries.filter((entry) => !changed.some((one) => sameIncident(one, entry))), ...changed];
}
