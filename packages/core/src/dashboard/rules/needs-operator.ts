import type { HealthReport } from '../../formats/health-report.js';
import type { FleetItem, PullRequestState } from '../../model/fleet.js';
import { code } from '../../text/markdown.js';
import { itemLine, offenderLine } from './parts.js';

/** An offender of a check. */
export interface Escalation {
  check: string;
  key: string;
}

/** What only a person can move, most urgent first. */
export function needsOperator({ checks, fleet }: HealthReport, escalated: readonly Escalation[]): string[] {
  const inState = (state: PullRequestState): FleetItem[] =>
    fleet?.pullRequests.filter((pullRequest) => pullRequest.state === state) ?? [];
  const asking = (verb: string, items: readonly FleetItem[]): string[] =>
    items.toSorted((a, b) => a.createdAt - b.createdAt).map((item) => `**${verb}** ${itemLine(item)}`);

  const givenUp = checks.flatMap(({ id, offenders }) =>
    offenders
      .filter(({ key }) => escalated.some((incident) => incident.check === id && incident.key === key))
      .map((offender) => `**Repair** ${offenderLine(offender)} (${code(id)}; nudging did not clear it)`),
  );
  return [
    ...givenUp,
    ...asking('Unblock', inState('needs-human')),
    ...asking('Answer', fleet?.questions ?? []),
    ...asking('Review', inState('awaiting-review')),
  ];
}
