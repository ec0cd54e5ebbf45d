/** The fleet at a glance: the health job's summary, and the body of the dashboard issue. */
import type { HealthReport } from '../../../formats/health-report.js';
import { DASHBOARD_NOTICE, MAX_PAGE } from '../../../formats/page.js';
import type { FleetItem, PullRequestState } from '../../../model/fleet.js';
import { itemRef } from '../../../model/item.js';
import { timestamp, type Instant } from '../../../model/time.js';
import { plural, unixLines } from '../../../text/line.js';
import { code } from '../../../text/markdown.js';
import {
  BY_AGENT,
  flakeKey,
  FLAKY,
  sameIncident,
  sameName,
  UNAVAILABLE,
  type IncidentId,
} from '../../nudges/rules/incidents.js';
import { bullets, checkSections, fleetSections, itemLine, offenderLine } from './sections.js';

export interface DashboardOptions {
  /** The incidents that nudges gave up on. */
  escalated?: readonly Escalation[];
  /** The longest list. */
  maxLines?: number;
}

const MAX_LINES = 40;

export function renderPage(report: HealthReport, options: DashboardOptions = {}): string {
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

/** An incident that nudges gave up on, or had no remedy for. */
export type Escalation = IncidentId & { attempts?: number };

/** What only a person can move, most urgent first. */
function needsOperator(report: HealthReport, escalated: readonly Escalation[]): string[] {
  const { fleet } = report;
  const inState = (state: PullRequestState): FleetItem[] =>
    fleet?.pullRequests.filter((pullRequest) => pullRequest.state === state) ?? [];
  const asking = (verb: string, items: readonly FleetItem[]): string[] =>
    items.toSorted((a, b) => a.createdAt - b.createdAt).map((item) => `**${verb}** ${itemLine(item)}`);
  const { questions = [], waitingIssues = [] } = fleet ?? {};
  const held = inState('needs-human');
  const hasOwnLine = ({ key, attempts }: Escalation): boolean =>
    attempts === 0 && [...held, ...waitingIssues, ...questions].some((item) => sameName(itemRef(item), key));
  const toRepair = escalated.filter((incident) => !hasOwnLine(incident));

  return [
    ...givenUp(report, toRepair).map((line) => `**Repair** ${line}`),
    ...asking('Unblock', held),
    ...asking('See to', waitingIssues),
    ...asking('Answer', questions),
    ...asking('Review', inState('awaiting-review')),
  ];
}

/** One line an offender, however many checks name it. */
function givenUp({ checks, fleet }: HealthReport, escalated: readonly Escalation[]): string[] {
  const isEscalated = (check: string, key: string): boolean =>
    escalated.some((incident) => sameIncident(incident, { check, key }));
  const byAgent = escalated.filter(({ check }) => check === BY_AGENT).map(({ key }) => key);
  const offences = checks.flatMap(({ id, offenders }) =>
    offenders
      .filter(({ key }) => isEscalated(id, key) && !byAgent.includes(key))
      .map((offender) => ({ id, offender })),
  );
  const offenders = new Map(offences.map(({ offender }) => [offender.key, offender]));
  const checksOf = (key: string): string[] =>
    offences.filter(({ offender }) => offender.key === key).map(({ id }) => code(id));
  const wasNudged = (key: string): boolean => escalated.some((one) => one.key === key && one.attempts !== 0);
  const blind = escalated.filter(({ key }) => key === UNAVAILABLE);

  return [
    ...[...offenders.values()].map(
      (offender) =>
        `${offenderLine(offender)} (${checksOf(offender.key).join(', ')}${wasNudged(offender.key) ? '; nudging did not clear it' : ''})`,
    ),
    ...(blind.length > 0 ? [`${blind.map(({ check }) => code(check)).join(', ')} (could not be read)`] : []),
    ...(fleet?.pullRequests ?? [])
      .filter((pullRequest) => isEscalated(FLAKY, flakeKey(pullRequest)))
      .map((pullRequest) => `${itemLine(pullRequest)} (a flaky check; re-running did not clear it)`),
    ...byAgent.map((key) => `${code(key)} (the agent's nudge did not clear its trouble)`),
  ];
}

const AS_OF = /^_As of (\S+)\. .*$/m;
const AGE = /\b\d+ (?:second|minute|hour|day)s?\b/g;

export function issueBody(
  report: HealthReport,
  escalated: readonly Escalation[],
  { asOf, footer }: { asOf: Instant; footer: string },
): string {
  const dated = `_As of ${timestamp(asOf)}. ${DASHBOARD_NOTICE}_`;
  for (let maxLines = MAX_LINES; ; maxLines = Math.floor(maxLines / 2)) {
    const body = `${renderPage(report, { escalated, maxLines })}\n\n${dated}\n\n${footer}`;
    if (body.length <= MAX_PAGE || maxLines === 0) return body;
  }
}

/** Growing older is no change. Nor does a run that waited for its agent put back an older page. */
export function replaces(body: string, current: string, now: Instant): boolean {
  const isOlder = dateOf(body) < dateOf(current) && dateOf(current) <= now;
  return !isOlder && timeless(body) !== timeless(current);
}

function dateOf(body: string): Instant {
  return Date.parse(AS_OF.exec(unixLines(body))?.[1] ?? '');
}

function timeless(body: string): string {
  return unixLines(body).replace(AS_OF, '').replace(AGE, '').trim();
}
