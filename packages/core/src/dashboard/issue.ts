import { itemAt } from '../config/fields.js';
import type { SupervisorSetup } from '../config/setup.js';
import type { HealthReport } from '../formats/health-report.js';
import type { GitHub } from '../github/client.js';
import { GitHubError } from '../github/failure.js';
import { readIssue } from '../github/issues.js';
import { readRepositories } from '../github/repositories.js';
import { itemRef, type Item } from '../model/item.js';
import type { Instant } from '../model/time.js';
import { publicView, repositoriesIn } from './rules/audience.js';
import { issueBody, replaces } from './rules/issue-body.js';
import type { Escalation } from './rules/needs-operator.js';

export interface DashboardEdit {
  item: Item;
  url: string;
  body: string;
}

/** The edit that the dashboard issue is due, if one is configured and its page has changed. */
export async function dashboardEdit(
  github: GitHub,
  { supervisor, board, usage }: SupervisorSetup,
  { report, escalated, now }: { report: HealthReport; escalated: readonly Escalation[]; now: Instant },
): Promise<DashboardEdit | undefined> {
  if (!supervisor.dashboard) return undefined;
  const item = itemAt(supervisor.dashboard);
  const issue = await readIssue(github, item);
  if (!issue || issue.isPullRequest) {
    throw new GitHubError('refused', `${itemRef(item)} is no issue that the token can see`, 404);
  }
  const shown = issue.isPrivate ? report : await forThePublic(github, report, usage?.repository);
  const body = issueBody(shown, escalated, { asOf: report.readAt ?? now, footer: board.generatedBy });
  return replaces(body, issue.body, now) ? { item, url: issue.url, body } : undefined;
}

/** Visibility is read afresh, and a repository that cannot be read counts as private. */
async function forThePublic(
  github: GitHub,
  report: HealthReport,
  usageRepository: string | undefined,
): Promise<HealthReport> {
  const names = new Set([...repositoriesIn(report), ...(usageRepository ? [usageRepository] : [])]);
  const publicRepositories = [...(await readRepositories(github, [...names]))]
    .filter(([, facts]) => facts.known && !facts.value.isPrivate)
    .map(([name]) => name);
  return publicView(report, { publicRepositories, usageRepository });
}
