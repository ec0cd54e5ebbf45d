/** Nudge, wait or escalate: one answer for each incident. */
import { MAX_LEDGER_ENTRIES, type Ledger, type LedgerEntry } from '../../formats/ledger.js';
import { remedyFor, type NudgeSetup } from './allowlist.js';
import { whyTransient } from './classify.js';
import { deriveIncidents, sameIncident, sameName, type FleetFacts, type Incident } from './incidents.js';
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
  scene: FleetFacts;
  ledger: Ledger;
  /** What is left of `nudges.dailyCap`. */
  allowance: number;
}

export function emptyPlan(): NudgePlan {
  return { nudges: [], pending: [], cleared: [], escalations: [], escalated: [], deferred: [] };
}

export function planNudges({ scene, ledger, allowance }: NudgeFacts, setup: NudgeSetup): NudgePlan {
  const plan = emptyPlan();
  // A slow run's report may show what a newer one has seen gone.
  if (scene.readAt < ledger.asOf) {
    for (const entry of ledger.entries) plan[entry.escalated ? 'escalated' : 'pending'].push(entry);
    return plan;
  }

  // A nudge with no cause to give is noise.
  const incidents = deriveIncidents(scene, setup).filter(({ diagnosis }) => diagnosis.trim() !== '');
  const retries: Incident[] = [];
  for (const { entry, standing } of reconcileLedger(ledger, scene, incidents)) {
    const incident = incidents.find((one) => sameIncident(one, entry));
    if (standing !== 'persists') plan[standing].push(entry);
    else if (isSpent(entry, setup)) plan.escalations.push({ entry, incident });
    // With no known remedy it is in no list, so it spares no agent and its target is offered again.
    else if (incident) retries.push(incident);
  }

  const fresh = incidents.filter(
    (incident) => !ledger.entries.some((entry) => sameIncident(entry, incident)),
  );
  const room = Math.max(0, MAX_LEDGER_ENTRIES - ledger.entries.length);
  for (const incident of [...retries, ...fresh.slice(0, room)])
    answer(incident, plan, { scene, ledger, allowance }, setup);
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
  { scene, ledger, allowance }: NudgeFacts,
  setup: NudgeSetup,
): void {
  const { check, key, kind, target } = incident;
  const why = whyTransient(incident, scene);
  const shared = plan.nudges.find(([first]) => sameName(first.target, target));
  if (why) {
    plan.deferred.push({ incident, why });
  } else if (!remedyFor(kind, target, setup)) {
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
