import type { Context } from '../../context.js';
import type { HealthReport } from '../../formats/health-report.js';
import type { GitHub } from '../../github/client/client.js';
import { keptBody, keptComment, type KeptText } from '../../github/issues/kept-text.js';
import { requireIssue } from '../../github/issues/page-issue.js';
import { readRepositories } from '../../github/repositories/repositories.js';
import { mayShow, PRIVATE, PUBLIC } from '../../model/audience.js';
import { sameItem } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import { itemAt } from '../../settings/fields.js';
import type { SupervisorSettings } from '../../settings/settings.js';
import { issueBody, replaces, type Escalation } from './rules/page.js';
import {
  publicEscalations,
  publicView,
  repositoriesIn,
  repositoriesOfIncident,
} from './rules/public-view.js';

export interface DashboardEdit {
  kept: KeptText;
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
  const issue = await requireIssue(github, item);
  const isPollsPage = config.page && sameItem(itemAt(config.page), item);
  const kept = isPollsPage ? keptComment(issue, config.bot, 'dashboard') : keptBody(issue);
  const content = { report, escalated };
  const now = clock.now();
  const shown = mayShow(PRIVATE, issue) ? content : await forThePublic(github, content, usage?.repository);
  const asOf = content.report.readAt ?? now;
  const body = issueBody(shown.report, shown.escalated, { asOf, footer: config.generatedBy });
  return replaces(body, kept.text, now) ? { kept, body } : undefined;
}

/** Visibility is read afresh, as a repository may have become private since the report. */
async function forThePublic(
  github: GitHub,
  { report, escalated }: Content,
  usageRepository: string | undefined,
): Promise<Content> {
  const names = new Set([
    ...repositoriesIn(report),
    ...escalated.flatMap(repositoriesOfIncident),
    ...(usageRepository ? [usageRepository] : []),
  ]);
  const publicRepositories = [...(await readRepositories(github, [...names]))]
    .filter(([, facts]) => mayShow(valueOf(facts), PUBLIC))
    .map(([name]) => name);
  const audience = { publicRepositories, usageRepository };
  return { report: publicView(report, audience), escalated: publicEscalations(escalated, audience) };
}
