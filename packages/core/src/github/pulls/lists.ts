import type { Login } from '../../model/account.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ListedPullRequest, PullRequest } from '../../model/pull-request.js';
import { optionalTime, type Instant } from '../../model/time.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { readBatched, readBatchedLists, repositoryField } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError } from '../client/failure.js';
import { nextCursor, nodesOf } from '../client/paging.js';
import type {
  BranchPullRequestsFragment,
  ListedFragment,
  OpenPageFragment,
  RecentPageFragment,
} from '../generated/graphql.js';
import type { PullRequestLink } from './writes.js';

export const LISTED = /* GraphQL */ `
  fragment Listed on PullRequest {
    id
    number
    author {
      ...Account
    }
    headRefName
    headRepository {
      nameWithOwner
    }
    isCrossRepository
    repository {
      isPrivate
    }
  }
  ${ACCOUNT}
`;

const OPEN_PAGE = /* GraphQL */ `
  fragment OpenPage on PullRequestConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...Listed
    }
  }
  ${LISTED}
`;

export function listedOf(repository: Repository, node: ListedFragment): ListedPullRequest {
  return {
    repository,
    number: node.number,
    id: node.id,
    author: loginOf(node.author),
    headBranch: node.headRefName,
    headRepository: node.headRepository?.nameWithOwner ?? null,
    fromFork: node.isCrossRepository,
    isPrivate: node.repository.isPrivate,
  };
}

const MAX_OPEN = 10_000;

/** Every open pull request of each repository, by number. One request reads a hundred of each of fifty repositories. */
export async function listOpenPullRequests(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<ListedPullRequest[]>>> {
  const lists = await readBatchedLists(github, repositories, {
    name: 'OpenPullRequests',
    size: 50,
    fragments: OPEN_PAGE,
    field: ({ after }, declare) =>
      `pullRequests(states: OPEN, first: 100, after: ${declare('String', after)}) { ...OpenPage }`,
    page: ({ pullRequests: page }: { pullRequests: OpenPageFragment }, repository) => ({
      entries: nodesOf(page, 'the pull requests').map((node) => listedOf(repository, node)),
      next: nextCursor(page),
    }),
    most: MAX_OPEN,
    exceeded: `it has more than ${MAX_OPEN} open pull requests`,
  });
  for (const list of lists.values()) if (list.known) list.value.sort((a, b) => a.number - b.number);
  return lists;
}

/** A pull request that changed lately, whatever its state. */
export interface RecentPullRequest
  extends ListedPullRequest, Pick<PullRequest, 'url' | 'body' | 'updatedAt' | 'hasMergeQueue'> {
  mergedAt: Instant | null;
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
`;

/** Small, as most repositories have few recent changes and GitHub fills the rest of a page with older ones. */
const FIRST_PAGE = 30;

/** Each repository's pull requests that were updated since a time, newest first. */
export function listRecentPullRequests(
  github: GitHub,
  repositories: readonly Repository[],
  { since, pageSize, maxPages }: { since: Instant; pageSize: number; maxPages: number },
): Promise<Map<Repository, Known<RecentPullRequest[]>>> {
  const most = pageSize * maxPages;
  return readBatchedLists(github, repositories, {
    name: 'RecentPullRequests',
    size: 20,
    fragments: RECENT_PAGE,
    field: ({ after, count }, declare) => `pullRequests(
      first: ${declare('Int', Math.min(pageSize, after ? most - count : FIRST_PAGE))}
      after: ${declare('String', after)}, orderBy: { field: UPDATED_AT, direction: DESC }
    ) { ...RecentPage }`,
    page: ({ pullRequests: page }: { pullRequests: RecentPageFragment }, repository) => {
      const all = recentOf(repository, page);
      const entries = all.filter(({ updatedAt }) => updatedAt >= since);
      return { entries, next: entries.length < all.length ? null : nextCursor(page) };
    },
    most,
    exceeded: `more than ${most} pull requests changed lately`,
  });
}

function recentOf(repository: Repository, page: RecentPageFragment): RecentPullRequest[] {
  return nodesOf(page, 'the pull requests').map((node) => ({
    ...listedOf(repository, node),
    url: node.url,
    body: node.body,
    updatedAt: Date.parse(node.updatedAt),
    mergedAt: optionalTime(node.mergedAt),
    hasMergeQueue: node.isMergeQueueEnabled,
  }));
}

export interface BranchPullRequest {
  /** `null` once a fork is deleted. */
  headOwner: Login | null;
  isMerged: boolean;
}

const BRANCH_PULL_REQUESTS = /* GraphQL */ `
  fragment BranchPullRequests on PullRequestConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      merged
      headRepositoryOwner {
        login
      }
    }
  }
`;

/** The pull requests, in any state, from a branch of this name in any fork. */
export function readBranchPullRequests<T extends { repository: Repository; branch: string }>(
  github: GitHub,
  branches: readonly T[],
): Promise<Map<T, Known<BranchPullRequest[]>>> {
  return readBatched(github, branches, {
    name: 'PullRequestsOfBranches',
    size: 50,
    fragments: BRANCH_PULL_REQUESTS,
    field: ({ repository, branch }, declare) =>
      `${repositoryField(repository, declare)} { pullRequests(first: 20, headRefName: ${declare('String', branch)}) { ...BranchPullRequests } }`,
    fact: ({ pullRequests }: { pullRequests: BranchPullRequestsFragment }) => {
      if (pullRequests.pageInfo.hasNextPage) {
        throw new GitHubError('partial', 'too many pull requests share its branch name');
      }
      return nodesOf(pullRequests, 'the pull requests').map(({ merged, headRepositoryOwner }) => ({
        headOwner: headRepositoryOwner?.login ?? null,
        isMerged: merged,
      }));
    },
  });
}

/** The newest pull request from a branch of the repository itself, open or not. */
export async function findPullRequestFrom(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<PullRequestLink | undefined> {
  const { owner, repo } = ownerAndRepo(repository);
  const filter = { head: `${owner}:${branch}`, state: 'all', per_page: 1 } as const;
  const [found] = await github.get('GET /repos/{owner}/{repo}/pulls', { owner, repo, ...filter });
  return found && { repository, number: found.number, url: found.html_url };
}
