import { fenced, inline, table } from '@agent-board/core/text/markdown';
import { describeCost } from './rules/spend.js';
import type { GoalReport } from './run-goal.js';
import type { Escalation } from './store/state.js';

/** A run's report in Markdown. The agent's answer is not in it: that may be for fewer eyes than a job summary has. */
export function summaryOf({ result, goals }: GoalReport): string {
  const rows = goals.map(({ advisor = 'goal', outcome = '', turns, restarts, cost, reason = '' }) =>
    [advisor, outcome, String(turns), String(restarts), describeCost(cost), reason].map(inline),
  );
  const escalations = goals.flatMap((goal) => goal.escalations.map((one) => describe(one, goal.advisor)));
  return [
    `## Goal: ${result.outcome}`,
    table(['Name', 'Outcome', 'Turns', 'Restarts', 'Cost', 'Why'], rows),
    ...(escalations.length > 0 ? ['### Escalations', ...escalations] : []),
  ].join('\n\n');
}

export function deliveryOf({ undelivered }: Escalation): string {
  return undelivered ? `Not delivered: ${undelivered}` : 'Delivered to Slack';
}

function describe(escalation: Escalation, advisor?: string): string {
  const { summary, needs, evidence } = escalation;
  return [
    `**${inline(advisor ? `${advisor}: ${summary}` : summary)}**`,
    `${inline(needs)} (${inline(deliveryOf(escalation))})`,
    fenced(evidence),
  ].join('\n\n');
}
