/** The fleet at a glance: the health job's summary, and the body of the dashboard issue. */
import type { HealthReport } from '../../formats/health-report.js';
import { plural } from '../../text/line.js';
import { checkSections } from './check-sections.js';
import { fleetSections } from './fleet-sections.js';
import { needsOperator, type Escalation } from './needs-operator.js';
import { bullets } from './parts.js';

export interface PageOptions {
  /** The incidents that nudges gave up on. */
  escalated?: readonly Escalation[];
  /** The longest list. */
  maxLines?: number;
}

export const MAX_LINES = 40;

export function renderPage(report: HealthReport, options: PageOptions = {}): string {
  const { escalated = [], maxLines = MAX_LINES } = options;
  const needs = needsOperator(report, escalated);
  const sections = [
    `## Fleet: ${headline(report, needs.length)}`,
    '### Needs you',
    needs.length > 0 ? bullets(needs, maxLines) : nothingNeeded(report),
    ...checkSections(report.checks, maxLines),
    ...(report.fleet ? fleetSections(report.fleet, maxLines) : []),
  ];
  return sections.join('\n\n');
}

function headline({ checks }: HealthReport, needs: number): string {
  const count = (status: string): number => checks.filter((check) => check.status === status).length;
  const [failing, warning] = [count('fail'), count('warn')];
  return [
    needs > 0 && `${plural(needs, 'thing needs', 'things need')} you`,
    failing > 0 ? plural(failing, 'check fails', 'checks fail') : 'no check fails',
    warning > 0 && plural(warning, 'warns', 'warn'),
  ]
    .filter((part) => part !== false)
    .join(', ');
}

function nothingNeeded({ fleet }: HealthReport): string {
  return fleet?.gaps.length === 0 ? 'Nothing.' : 'Nothing, in the part of the fleet that this page shows.';
}
