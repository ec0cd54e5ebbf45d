import { Audience, contextOf, type Context, type Host } from '../context.js';
import {
  HEALTH_FILE,
  readHealthReport,
  writeHealthReport,
  type HealthReport,
} from '../formats/health-report.js';
import type { LedgerEntry } from '../formats/nudge-ledger.js';
import { attempt } from '../github/client/failure.js';
import { WITH_SUPERVISOR, type SettingsPaths } from '../settings/load.js';
import type { SupervisorSettings } from '../settings/settings.js';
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

export interface HealthOptions extends SettingsPaths {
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
export async function health(host: Host, options: HealthOptions): Promise<HealthOutcome> {
  const asked = options.organization && readStatusRequest(options.organization);
  const loaded = await contextOf(host, options, WITH_SUPERVISOR);
  const { github, carrier, repository, settings } = loaded;
  // The report is handed on to other jobs, so even from a terminal it is for a repository's readers.
  const reportedIn = repository ?? settings.config.dispatchRepo;
  const context = { ...loaded, audience: new Audience(github, reportedIn) };

  // Before the budget is set, so that a pass which uses it up still knows for how long it has been blind.
  const previous = await previousReport(context);
  const escalated = await readEscalated(context);
  github.meter.bound(settings.supervisor.maxRequests, settings.supervisor.collectionTimeoutSeconds);
  const report = await healthPass(context, reportedIn, previous?.report);
  const organization = asked && (await readOrganizationStatus(context, asked));
  if (organization) report.fleet.runners = runnerLoadOf(organization);
  await carrier.save({ [HEALTH_FILE]: writeHealthReport(report) });
  return {
    report,
    previous: previous?.text,
    organization,
    escalated: stillEscalated(escalated, report, settings),
  };
}

async function previousReport({
  carrier,
  log,
}: Host): Promise<{ text: string; report: HealthReport } | undefined> {
  const files = await carrier.load();
  const text = files.known ? files.value[HEALTH_FILE] : '';
  if (text === undefined) return undefined;
  const read = files.known ? readHealthReport(text) : files;
  if (read.known) return { text, report: read.value };
  log.warn(`The previous report is ignored, so a check that is unavailable counts from now: ${read.cause}`);
  return undefined;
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
async function readEscalated({ github, log, settings }: Context<SupervisorSettings>): Promise<LedgerEntry[]> {
  const issue = nudgesIssue(settings);
  if (!issue) return [];
  const ledger = await attempt(() => new LedgerComment(github, issue, settings.config).read());
  if (!ledger.known) log.warn(`The summary shows no escalation: ${ledger.cause}`);
  return ledger.known ? ledger.value.entries.filter(({ escalated }) => escalated) : [];
}
