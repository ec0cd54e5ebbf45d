/** Nudge, wait or escalate: one answer for each incident. */
import type { CheckResult } from '../../../formats/health-report.js';
import {
  MAX_LEDGER_ENTRIES,
  NO_REMEDY,
  type Ledger,
  type LedgerEntry,
} from '../../../formats/nudge-ledger.js';
import type { Instant } from '../../../model/time.js';
import { remedyFor, type NudgeSetup } from './allowlist.js';
import {
  deriveIncidents,
  failsBlind,
  itsWorkflow,
  offenderOf,
  sameIncident,
  sameName,
  troublesWithoutRemedy,
  UNAVAILABLE,
  whyTransient,
  type FleetFacts,
  type Incident,
  type IncidentId,
  type Trouble,
} from './incidents.js';
import { reconcileLedger } from './reconcile.js';

/** One act, for all the incidents that it answers: one run of the poll serves every approved head. */
export type Nudge = [Incident, ...Incident[]];

/** For the operator, from now on. An entry with no attempt is one that no nudge may touch. */
export interface Escalating {
  entry: LedgerEntry;
  incident?: Trouble;
  /** They were told of its offender under another check, so it is only recorded. */
  isTold?: boolean;
}

/** So that one check with many offenders leaves the ledger room for the others. The rest take their turn. */
const MAX_ESCALATED_OF_A_CHECK = 25;

export interface NudgePlan {
  nudges: Nudge[];
  pending: LedgerEntry[];
  cleared: LedgerEntry[];
  escalations: Escalating[];
  /** Told before, and not seen gone since. */
  escalated: LedgerEntry[];
  deferred: { incident: Trouble; why: string }[];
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
  escalateTheRest(plan, { seen, ledger, room: room - fresh.length }, settings);
  return withoutEchoes(plan, incidents, seen);
}

/** What fails with no remedy goes to the operator at once, unless it may pass by itself or with another check's nudge. */
function escalateTheRest(
  plan: NudgePlan,
  { seen, ledger, room }: Omit<NudgeFacts, 'allowance'> & { room: number },
  settings: NudgeSetup,
): void {
  const nudged = [...plan.nudges.flat(), ...plan.pending.filter((entry) => offenderOf(entry, seen))];
  const settled = [...plan.pending, ...allEscalated(plan)];
  const kept = ledger.entries.filter((entry) => !plan.cleared.includes(entry));
  const added: LedgerEntry[] = [];
  for (const incident of troublesWithoutRemedy(seen, settings)) {
    if (settled.some((entry) => sameIncident(entry, incident))) continue;
    const ofItsCheck = [...kept, ...added].filter(({ check }) => check === incident.check);
    // It may have had a remedy before, as an approved head has until the poll comes to wait for something.
    const earlier = ofItsCheck.find((entry) => sameIncident(entry, incident));
    const isFull = added.length >= room || ofItsCheck.length >= MAX_ESCALATED_OF_A_CHECK;
    const why =
      whyTransient(incident, seen) ??
      (nudged.some(({ key }) => sameName(key, incident.key)) && 'it has a nudge under another check');
    if (why || (isFull && !earlier)) {
      plan.deferred.push({ incident, why: why || 'the ledger is full' });
      continue;
    }
    const entry = earlier ?? untouched({ ...incident, kind: NO_REMEDY, target: '' }, ledger);
    if (!earlier) added.push(entry);
    plan.escalations.push({ entry, incident });
  }
}

function untouched(
  { check, key, kind, target }: Pick<LedgerEntry, 'check' | 'key' | 'kind' | 'target'>,
  { asOf }: Ledger,
): LedgerEntry {
  return { check, key, kind, target, attempts: 0, nudgedAt: asOf, escalated: false };
}

/**
 * One cause shows under several checks, and is told once. An offender that the operator knows of is only recorded, as is
 * a run of a workflow that they know of. What waits for a loop that they know to be down stays pending until it is back.
 */
function withoutEchoes(plan: NudgePlan, incidents: readonly Incident[], seen: FleetFacts): NudgePlan {
  const told = plan.escalated.filter(({ key }) => key !== UNAVAILABLE);
  const down = incidents.filter(
    (incident) => incident.check === 'stalled' && told.some((entry) => sameIncident(entry, incident)),
  );
  const isTold = ({ entry }: Escalating): boolean => {
    const offender = offenderOf(entry, seen);
    const names = offender?.workflow ? [entry.key, itsWorkflow(offender)] : [entry.key];
    return told.some(({ key }) => names.some((name) => sameName(name, key)));
  };
  const waits = (one: Escalating): boolean =>
    !isTold(one) && down.some(({ target }) => sameName(target, one.entry.target));
  return {
    ...plan,
    pending: [...plan.pending, ...plan.escalations.filter(waits).map(({ entry }) => entry)],
    escalations: plan.escalations
      .filter((one) => !waits(one))
      .map((one) => (isTold(one) ? { ...one, isTold: true } : one)),
  };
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
  const { kind, target } = incident;
  const why = whyTransient(incident, seen);
  const shared = plan.nudges.find(([first]) => sameName(first.target, target));
  if (why) {
    plan.deferred.push({ incident, why });
  } else if (!remedyFor(kind, target, settings) || settings.supervisor.nudges.dailyCap === 0) {
    plan.escalations.push({
      entry: ledger.entries.find((one) => sameIncident(one, incident)) ?? untouched(incident, ledger),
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

/** Before this pass, or in it. */
export function allEscalated({ escalated, escalations }: NudgePlan): LedgerEntry[] {
  return [...escalated, ...escalations.map(({ entry }) => entry)];
}

/** The checks whose remedy is given up on in this pass. */
export function givenUpChecks({ escalations }: NudgePlan): string[] {
  return escalations.flatMap(({ entry }) => (entry.kind === NO_REMEDY ? [] : entry.check));
}

/** The checks that need no agent yet: every offender's nudge is due or pending. */
export function nudgedChecks(plan: NudgePlan, seen: FleetFacts, settings: NudgeSetup): string[] {
  const answered: IncidentId[] = [...plan.nudges.flat(), ...plan.pending];
  const isAnswered = ({ id: check, offenders }: CheckResult): boolean =>
    offenders.length > 0 &&
    offenders.every(({ key }) => answered.some((one) => sameIncident(one, { check, key })));
  return seen.report.checks
    .filter((check) => isAnswered(check) && !failsBlind(check, seen, settings))
    .map(({ id }) => id);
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
