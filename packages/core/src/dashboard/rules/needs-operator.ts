import type { HealthReport } from '../../formats/health-report.js';
import type { FleetItem, PullRequestState } from '../../model/fleet.js';
import { BY_AGENT, FLAKY, flakeKey, sameIncident, type IncidentId } from '../../nudges/rules/incidents.js';
import { code } from '../../text/markdown.js';
import { itemLine, offenderLine } from './parts.js';

/** An incident that nudges gave up on. */
export type Escalation = IncidentId;

/** What only a person can move, most urgent first. */
export function needsOperator(report: HealthReport, escalated: readonly Escalation[]): string[] {
  const { fleet } = report;
  const inState = (state: PullRequestState): FleetItem[] =>
    fleet?.pullRequests.filter((pullRequest) => pullRequest.state === state) ?? [];
  const asking = (verb: string, items: readonly FleetItem[]): string[] =>
    items.toSorted((a, b) => a.createdAt - b.createdAt).map((item) => `**${verb}** ${itemLine(item)}`);

  return [
    ...givenUp(report, escalated).map((line) => `**Repair** ${line}`),
    ...asking('Unblock', inState('needs-human')),
    ...asking('Answer', fleet?.questions ?? []),
    ...asking('Review', inState('awaiting-review')),
  ];
}

/** One line an offender, however many checks name it. */
function givenUp({ checks, fleet }: HealthReport, escalated: readonly Escalation[]): string[] {
  const isEscalated = (check: string, key: string): boolean =>
    escalated.some((incident) => sameIncident(incident, { check, key }));
  const offences = checks.flatMap(({ id, offenders }) =>
    offenders.filter(({ key }) => isEscalated(id, key)).map((offender) => ({ id, offender })),
  );
  const offenders = new Map(offences.map(({ offender }) => [offender.key, offender]));
  const checksOf = (key: string): string[] =>
    offences.filter(({ offender }) => offender.key === key).map(({ id }) => code(id));

  return [
    ...[...offenders.values()].map(
      (offender) =>
        `${offenderLine(offender)} (${checksOf(offender.key).join(', ')}; nudging did not clear it)`,
    ),
    ...(fleet?.pullRequests ?? [])
      .filter((pullRequest) => isEscalated(FLAKY, flakeKey(pullRequest)))
      .map((pullRequest) => `${itemLine(pullRequest)} (a flaky check; re-running did not clear it)`),
    ...escalated
      .filter(({ check }) => check === BY_AGENT)
      .map(({ key }) => `${code(key)} (the agent's nudge did not clear its trouble)`),
  ];
}
