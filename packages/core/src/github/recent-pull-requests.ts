import type { Repository } from '../model/item.js';
import { known, unknown, type Known } from '../model/known.js';
import type { ListedPullRequest } from '../model/pull-request.js';
import type { Instant } from '../model/time.js';
import { ACCOUNT } from './account.js';
import { nodesOf, readBatched, repositoryField } from './batch.js';
import type { GitHub } from './client.js';
import type { RecentPageFragment } from './generated/recent-pull-requests.js';
import { LISTED, listedOf } from './open-pull-requests.js';

/** A pull request that changed lately, whatever its state. */
export interface RecentPullRequest extends ListedPullRequest {
  url: string;
  body: string;
  updatedAt: Instant;
  mergedAt: Instant | null;
  /** Whether its base has one. */
  hasMergeQueue: boolean;
}

const RECENT_PAGE = /* GraphQL */ `
  fragment RecentPage on PullRequestConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...Listed
      url
      body
      updatedAt
      mergedAt
      isMergeQueueEnabled
    }
  }
  ${LISTED}
  ${ACCOUNT}
`;

/** Most repositories have few recent changes, and a page is filled with older ones. */
const FIRST_PAGE = 30;

/** Each repository's pull requests that were updated since a time, newest first. */
export async function listRecentPullRequests(
  github: GitHub,
  repositories: readonly Repository[],
  { since, pageSize, maxPages }: { since: Instant; pageSize: number; maxPages: number },
): Promise<Map<Repository, Known<RecentPullRequest[]>>> {
  const most = pageSize * maxPages;
  const lists = new Map<Repository, Known<RecentPullRequest[]>>();
  let unfinished = repositories.map((repository) => ({
    repository,
    after: null as string | null,
    found: [] as RecentPullRequest[],
  }));

  while (unfinished.length > 0) {
    const pages = await readBatched(github, unfinished, {
      name: 'RecentPullRequests',
      size: 20,
      fragments: RECENT_PAGE,
      field: ({ repository, after, found }, declare) => {
        const first = Math.min(pageSize, after ? most - found.length : FIRST_PAGE);
        return `${repositoryField(repository, declare)} {
          pullRequests(
            first: ${declare('Int', first)}, after: ${declare('String', after)}
            orderBy: { field: UPDATED_AT, direction: DESC }
          ) { ...RecentPage }
        }`;
      },
      fact: ({ pullRequests }: { pullRequests: RecentPageFragment }, { repository, found }) => {
        const page = recentOf(repository, pullRequests);
        const recent = page.filter(({ updatedAt }) => updatedAt >= since);
        const goesOn = pullRequests.pageInfo.hasNextPage && recent.length === page.length;
        return {
          repository,
          after: goesOn ? pullRequests.pageInfo.endCursor : null,
          found: [...found, ...recent],
        };
      },
    });
    unfinished = [];
    for (const [{ repository }, read] of pages) {
      if (!read.known) lists.set(repository, read);
      else if (!read.value.after) lists.set(repository, known(read.value.found));
      else if (read.value.found.length < most) unfinished.push(read.value);
      else lists.set(repository, unknown(`more than ${most} pull requests changed lately`));
    }
  }
  return lists;
}

function recentOf(repository: Repository, page: RecentPageFragment): RecentPullRequest[] {
  return nodesOf(page, 'the pull requests').map((node) => ({
    ...listedOf(repository, node),
    url: node.url,
    body: node.body,
    updatedAt: Date.parse(node.updatedAt),
    mergedAt: node.mergedAt ? Date.parse(node.mergedAt) : null,
    hasMergeQueue: node.isMergeQueueEnabled,
  }));
}
