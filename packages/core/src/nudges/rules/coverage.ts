import type { CheckResult } from '../../formats/health-report.js';
import { HOUR } from '../../model/time.js';
import type { NudgeSetup } from './allowlist.js';
import type { NudgePlan } from './decide.js';
import { sameIncident, type FleetFacts, type IncidentId } from './incidents.js';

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
