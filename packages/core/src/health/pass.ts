/** The health pass: read what each check asks for, judge it, and look over the fleet. It writes nothing. */
import { CHECK_IDS, type CheckId } from '../config/supervisor.js';
import type { CheckResult, HealthReport } from '../formats/health-report.js';
import type { GitHub } from '../github/client.js';
import type { HealthFinding, View } from './checks/check.js';
import type { HealthFacts } from './checks/facts.js';
import { resultOf, skippedResult } from './checks/result.js';
import { CHECKS } from './checks/table.js';
import { readFleet } from './fleet.js';
import { Reading, type Seen } from './reads/reading.js';
import { isPrivate } from './reads/repositories.js';
import { READERS } from './reads/table.js';

export async function healthPass(
  github: GitHub,
  view: View,
  previous?: HealthReport,
): Promise<Required<HealthReport>> {
  const reading = new Reading(github, view);
  const checks = await Promise.all(
    CHECK_IDS.map(async (id) => {
      const before = previous?.checks.find((check) => check.id === id);
      return skippedResult(id, view) ?? runCheck(id, reading, before);
    }),
  );
  return { checks, fleet: await readFleet(reading), readAt: view.now };
}

async function runCheck(
  id: CheckId,
  reading: Reading,
  before: CheckResult | undefined,
): Promise<CheckResult> {
  const check = CHECKS[id];
  const facts: Partial<Record<keyof HealthFacts, unknown[]>> = {};
  const gaps: string[] = [];
  for (const name of check.reads) {
    const seen = await reading.once<Seen<unknown>>(READERS[name]);
    facts[name] = seen.found;
    gaps.push(...seen.gaps);
  }
  // `healthCheck` holds each check to the facts that it names.
  const named = facts as HealthFacts;
  const blind = gaps.length === 0 && check.blind?.(named, reading.view);
  if (blind) gaps.push(blind);

  const findings = await Promise.all(
    check.judge(named, reading.view).map((one) => withPrivacy(one, reading)),
  );
  return resultOf(id, { findings, gaps, unavailableSince: before?.unavailable?.since }, reading.view);
}

/** A repository that could not be read may be private. */
async function withPrivacy(finding: HealthFinding, reading: Reading): Promise<HealthFinding> {
  if (!finding.repository) return finding;
  return { ...finding, isPrivate: (await isPrivate(reading, finding.repository)) ?? true };
}
