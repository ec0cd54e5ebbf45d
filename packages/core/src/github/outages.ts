import { sameAccount, type Login } from '../model/account.js';
import { ownerAndRepo, type Repository } from '../model/item.js';
import { DAY, timestamp, type Instant } from '../model/time.js';
import { restLoginOf } from './account.js';
import type { GitHub } from './client.js';
import { GitHubError } from './failure.js';

export interface OutageIssue {
  url: string;
  openedAt: Instant;
  closedAt: Instant | null;
}

const OUTAGE_MARKER = '<!-- tracker-broker-outage -->';
const PAGE_SIZE = 30;

/** The probe's open outage issues, and those of the last two days that are closed. */
export async function readOutages(
  github: GitHub,
  { repository, author }: { repository: Repository; author: Login },
  now: Instant,
): Promise<OutageIssue[]> {
  const outages: OutageIssue[] = [];
  for (const filter of [{ state: 'open' }, { state: 'closed', since: timestamp(now - 2 * DAY) }] as const) {
    const parameters = { ...ownerAndRepo(repository), labels: 'outage', per_page: PAGE_SIZE, ...filter };
    const issues = await github.get('GET /repos/{owner}/{repo}/issues', parameters);
    if (issues.length >= PAGE_SIZE)
      throw new GitHubError('partial', `the ${filter.state} outage issues fill a page`);
    for (const { user, body, pull_request, html_url, created_at, closed_at } of issues) {
      if (pull_request || !sameAccount(restLoginOf(user), author) || !body?.startsWith(OUTAGE_MARKER))
        continue;
      const closedAt = filter.state === 'closed' && closed_at ? Date.parse(closed_at) : null;
      outages.push({ url: html_url, openedAt: Date.parse(created_at), closedAt });
    }
  }
  return outages;
}
