import { worstStatus, type CheckResult, type HealthStatus } from '../../../formats/health-report.js';
import { HOUR, type Instant } from '../../../model/time.js';
import type { CheckId } from '../../../settings/supervisor.js';
import type { HealthCheck, HealthFinding, View } from './check.js';
import { decisions, dispatch, epics, failures, idle, stuck } from './issues.js';
import { approved, dependabot, held, hollow, queue, unclosed, unqueued } from './pull-requests.js';
import { pace, spend, unset } from './settings.js';
import { base, broker, infrastructure, pollFailing, release, runs, scheduled, stalled } from './workflows.js';

/** Every check. The pass runs them, and the manual lists them, in the order of `CHECK_IDS`. */
export const CHECKS: Record<CheckId, HealthCheck> = {
  poll: pollFailing,
  runs,
  broker,
  epics,
  dispatch,
  queue,
  approved,
  infrastructure,
  dependabot,
  decisions,
  release,
  idle,
  stuck,
  pace,
  failures,
  held,
  unqueued,
  unclosed,
  scheduled,
  unset,
  stalled,
  base,
  hollow,
  spend,
};

const CAUSES_SHOWN = 3;

export interface CheckOutcome {
  findings: HealthFinding[];
  /** Why something could not be read. */
  gaps: string[];
  /** From the previous report. */
  unavailableSince?: Instant | undefined;
}

/** The entry of a check that is not to run, if it is not. */
export function skippedResult(id: CheckId, view: View): CheckResult | undefined {
  const { needs } = CHECKS[id];
  const isOff = view.supervisor.checks[id] === 'off';
  if (!isOff && (!needs || needs.areIn(view))) return undefined;
  const suggestedAction = isOff ? 'Switched off.' : 'Not configured.';
  return { id, status: 'ok', evidence: [], suggestedAction, offenders: [], skipped: true };
}

export function resultOf(
  id: CheckId,
  { findings, gaps, unavailableSince }: CheckOutcome,
  view: View,
): CheckResult {
  const check: HealthCheck = CHECKS[id];
  const { checks, maxEvidence, unavailableFailHours } = view.supervisor;
  const chosen = checks[id] === 'off' ? undefined : checks[id];
  const statuses = findings.map(({ isMild }): HealthStatus => (isMild ? 'warn' : (chosen ?? check.severity)));
  const evidence = [...new Set(findings.flatMap((finding) => finding.evidence))];
  const result: CheckResult = {
    id,
    status: worstStatus(statuses),
    evidence: check.listsAll ? evidence : evidence.slice(0, maxEvidence),
    suggestedAction: findings.length > 0 ? check.hint : 'None.',
    offenders: findings,
  };
  if (gaps.length === 0) return result;

  // A time in the future would put the failure off for ever.
  const since = Math.min(unavailableSince ?? view.now, view.now);
  const isLasting = view.now - since >= unavailableFailHours * HOUR;
  const whenBlind = isLasting ? (chosen ?? check.severityWhenBlind ?? check.severity) : 'warn';
  return {
    ...result,
    status: worstStatus([result.status, whenBlind]),
    suggestedAction: `Observation unavailable or incomplete; ${findings.length > 0 ? check.hint : 'see its cause.'}`,
    unavailable: { since, cause: gapsInWords(gaps) },
  };
}

export function gapsInWords(gaps: readonly string[]): string {
  const causes = [...new Set(gaps)];
  const more = causes.length - CAUSES_SHOWN;
  return [...causes.slice(0, CAUSES_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}
