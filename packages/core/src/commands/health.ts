import type { Context } from '../context.js';
import {
  HEALTH_FILE,
  readHealthReport,
  writeHealthReport,
  type HealthReport,
} from '../formats/health-report.js';
import type { LedgerEntry } from '../formats/nudge-ledger.js';
import { attempt } from '../github/client/failure.js';
import { readRepository } from '../github/repositories/repositories.js';
import type { Repository } from '../model/item.js';
import type { SupervisorPaths } from '../settings/load.js';
import type { SupervisorSetup } from '../settings/settings.js';
import { healthPass } from '../supervisor/health/pass.js';
import { LedgerComment } from '../supervisor/nudges/records.js';
import { stillEscalated } from '../supervisor/nudges/rules/reconcile.js';
import { nudgesIssue } from '../supervisor/nudges/rules/request.js';
import { readOrganizationStatus, type StatusRequest } from '../supervisor/overview/organization.js';
import { runnerLoadOf, type OrganizationStatus } from '../supervisor/overview/rules/organization.js';
import { paragraphsOf } from '../supervisor/overview/rules/organization-text.js';
import { renderPage, type Escalation } from '../supervisor/overview/rules/page.js';
import { disarm } from '../text/disarm.js';
import { inline, webAddress } from '../text/markdown.js';
import { readStatusRequest } from './status.js';
import { loadSetup } from './supervisor-setup.js';

export interface HealthOptions extends SupervisorPaths {
  /** Adds the organization's status. */
  organization?: StatusRequest | undefined;
}

export interface HealthOutcome {
  report: HealthReport;
  /** The last pass's health.json as it was carried, if it could be read. */
  previous: string | undefined;
  organization: OrganizationStatus | undefined;
  /** The incidents that nudges gave up on. */
  escalated: Escalation[];
}

/** Checks the fleet's health, and carries the report to the next pass. It writes nothing to GitHub. */
export async function health(context: Context, options: HealthOptions): Promise<HealthOutcome> {
  const { github, clock, carrier, repository } = context;
  const asked = options.organization && readStatusRequest(options.organization);
  const setup = await loadSetup(context, options);

  // Before the budget is set, so that a pass which uses it up still knows for how long it has been blind.
  const previous = await previousReport(context);
  const escalated = await readEscalated(context, setup);
  github.meter.bound(setup.supervisor.maxRequests, setup.supervisor.collectionTimeoutSeconds);
  const reportedIn = repository ?? setup.config.dispatchRepo;
  const view = { ...setup, now: clock.now(), serverUrl: github.serverUrl, reportedIn };
  const organizationRequest = asked && (await forReadersOf(reportedIn, context, asked));
  const report = await healthPass(github, view, previous?.report);

  const organization =
    organizationRequest && (await readOrganizationStatus(github, setup, organizationRequest, clock.now()));
  if (organization) report.fleet.runners = runnerLoadOf(organization);
  await carrier.save({ [HEALTH_FILE]: writeHealthReport(report) });
  return {
    report,
    previous: previous?.text,
    organization,
    escalated: stillEscalated(escalated, report, setup),
  };
}

async function previousReport({
  carrier,
  log,
}: Context): Promise<{ text: string; report: HealthReport } | undefined> {
  const files = await carrier.load();
  const text = files.known ? files.value[HEALTH_FILE] : '';
  if (text === undefined) return undefined;
  const read = files.known ? readHealthReport(text) : files;
  if (read.known) return { text, report: read.value };
  log.warn(`The previous report is ignored, so a check that is unavailable counts from now: ${read.cause}`);
  return undefined;
}

async function forReadersOf(
  repository: Repository,
  { github }: Context,
  request: StatusRequest,
): Promise<StatusRequest> {
  const facts = await attempt(() => readRepository(github, repository));
  return { ...request, isForPublic: !facts.known || !facts.value.isPrivate };
}

/** One line a check, and under it each cause and offender. */
export function healthLines({ checks }: HealthReport): string[] {
  return checks.flatMap(({ id, status, suggestedAction, unavailable, evidence }) => [
    `${id}: ${status} — ${suggestedAction}`,
    ...(unavailable ? [`  cause: ${unavailable.cause}`] : []),
    ...(id === 'unset' && evidence.length > 0 ? [evidence.join(', ')] : evidence).map((line) => `  ${line}`),
  ]);
}

/** The job summary. */
export function healthSummary({ report, organization, escalated }: HealthOutcome): string {
  const page = renderPage(report, { escalated });
  if (!organization) return page;
  const markdown = (line: string): string =>
    disarm(line).replace(/\S+/g, (word) => webAddress(word) ?? inline(word));
  const lines = paragraphsOf(organization).flatMap(({ headline, details }) => [
    `- ${markdown(headline)}`,
    ...details.map((detail) => `  - ${markdown(detail)}`),
  ]);
  return [page, `### ${inline(organization.owner)}`, lines.join('\n')].join('\n\n');
}

/** For the health summary, which shows what the dashboard does. */
export async function readEscalated(
  { github, log }: Context,
  setup: SupervisorSetup,
): Promise<LedgerEntry[]> {
  const issue = nudgesIssue(setup);
  if (!issue) return [];
  const ledger = await attempt(() => new LedgerComment(github, issue, setup.config).read());
  if (!ledger.known) log.warn(`The summary shows no escalation: ${ledger.cause}`);
  return ledger.known ? ledger.value.entries.filter(({ escalated }) => escalated) : [];
}
