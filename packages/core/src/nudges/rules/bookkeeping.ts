/** The changes that a pass makes to the ledger. Each takes the ledger as it was just read, which another pass may have changed. */
import type { Ledger, LedgerEntry } from '../../formats/ledger.js';
import type { Instant } from '../../model/time.js';
import type { Nudge, NudgePlan } from './decide.js';
import { sameIncident } from './incidents.js';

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
