import type { Context } from '../../context.js';
import type { HealthReport } from '../../formats/health-report.js';
import type { GitHub } from '../../github/client/client.js';
import { GitHubError } from '../../github/client/failure.js';
import { readIssue } from '../../github/issues/issues.js';
import { readRepositories } from '../../github/repositories/repositories.js';
import { mayShow, PRIVATE, PUBLIC } from '../../model/audience.js';
import { itemRef, type Item } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import { itemAt } from '../../settings/fields.js';
import type { SupervisorSettings } from '../../settings/settings.js';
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
  { github, clock, settings }: Context<SupervisorSettings>,
  report: HealthReport,
  escalated: readonly Escalation[],
): Promise<DashboardEdit | undefined> {
  const { supervisor, config, usage } = settings;
  if (!supervisor.dashboard) return undefined;
  const item = itemAt(supervisor.dashboard);
  const issue = await readIssue(github, item);
  if (!issue || issue.kind === 'pull-request') {
    throw new GitHubError('refused', `${itemRef(item)} is no issue that the token can see`, 404);
  }
  const content = { report, escalated };
  const now = clock.now();
  const shown = mayShow(PRIVATE, issue) ? content : await forThePublic(github, content, usage?.repository);
  const asOf = content.report.readAt ?? now;
  const body = issueBody(shown.report, shown.escalated, { asOf, footer: config.generatedBy });
  return replaces(body, issue.body, now) ? { item, url: issue.url, body } : undefined;
}

/** Visibility is read afresh, as a repository may have become private since the report. */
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
    .filter(([, facts]) => mayShow(valueOf(facts), PUBLIC))
    .map(([name]) => name);
  const audience = { publicRepositories, usageRepository };
  return { report: publicView(report, audience), escalated: publicEscalations(escalated, audience) };
}
