import type { HealthReport } from '../../formats/health-report.js';
import type { GitHub } from '../../github/client/client.js';
import { GitHubError } from '../../github/client/failure.js';
import { readIssue } from '../../github/issues/issues.js';
import { readRepositories } from '../../github/repositories/repositories.js';
import { itemRef, type Item } from '../../model/item.js';
import type { Instant } from '../../model/time.js';
import { itemAt } from '../../settings/fields.js';
import type { SupervisorSetup } from '../../settings/settings.js';
import { issueBody, replaces, type Escalation } from './rules/page.js';
import { publicEscalations, publicView, repositoriesIn, repositoryOfIncident } from './rules/public-view.js';

export interface DashboardEdit {
  item: Item;
  url: string;
  body: string;
}

interface Content {
  report: HealthReport;
  escalated: readonly Escalation[];
}

/** The edit that the dashboard issue is due, if one is configured and its page has changed. */
export async function dashboardEdit(
  github: GitHub,
  { supervisor, config, usage }: SupervisorSetup,
  { now, ...content }: Content & { now: Instant },
): Promise<DashboardEdit | undefined> {
  if (!supervisor.dashboard) return undefined;
  const item = itemAt(supervisor.dashboard);
  const issue = await readIssue(github, item);
  if (!issue || issue.kind === 'pull-request') {
    throw new GitHubError('refused', `${itemRef(item)} is no issue that the token can see`, 404);
  }
  const shown = issue.isPrivate ? content : await forThePublic(github, content, usage?.repository);
  const asOf = content.report.readAt ?? now;
  const body = issueBody(shown.report, shown.escalated, { asOf, footer: config.generatedBy });
  return replaces(body, issue.body, now) ? { item, url: issue.url, body } : undefined;
}

/** Visibility is read afresh, and a repository that cannot be read counts as private. */
async function forThePublic(
  github: GitHub,
  { report, escalated }: Content,
  usageRepository: string | undefined,
): Promise<Content> {
  const names = new Set([
    ...repositoriesIn(report),
    ...escalated.map(repositoryOfIncident),
    ...(usageRepository ? [usageRepository] : []),
  ]);
  const publicRepositories = [...(await readRepositories(github, [...names]))]
    .filter(([, facts]) => facts.known && !facts.value.isPrivate)
    .map(([name]) => name);
  const audience = { publicRepositories, usageRepository };
  return { report: publicView(report, audience), escalated: publicEscalations(escalated, audience) };
}
