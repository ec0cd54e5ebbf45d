import type { Login } from '../../model/account.js';
import type { Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import type { ListedPullRequest } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { DETAILS_PER_QUERY, nodesOf, present, readBatched, repositoryField } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError } from '../client/failure.js';
import type {
  BranchPullRequestsFragment,
  ListedFragment,
  OpenPageFragment,
  RecentPageFragment,
  SignsFragment,
} from '../generated/graphql.js';

/** Needs `ACCOUNT` beside it. */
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
  ${ACCOUNT}
`;

const MAX_PAGES = 100;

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

/** Every open pull request of each repository, by number: one request for fifty repositories' next hundred. */
export async function listOpenPullRequests(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<ListedPullRequest[]>>> {
  const lists = new Map<Repository, Known<ListedPullRequest[]>>();
  let unfinished = repositories.map((repository) => ({
    repository,
    after: null as string | null,
    found: [] as ListedPullRequest[],
  }));
  for (const repository of repositories) {
    lists.set(repository, unknown(`it has more than ${MAX_PAGES * 100} open pull requests`));
  }

  for (let page = 0; page < MAX_PAGES && unfinished.length > 0; page++) {
    const pages = await readBatched(github, unfinished, {
      name: 'OpenPullRequests',
      size: 50,
      fragments: OPEN_PAGE,
      field: ({ repository, after }, declare) =>
        `${repositoryField(repository, declare)} { pullRequests(states: OPEN, first: 100, after: ${declare('String', after)}) { ...OpenPage } }`,
      fact: ({ pullRequests }: { pullRequests: OpenPageFragment }, { repository, found }) => ({
        repository,
        after: pullRequests.pageInfo.hasNextPage ? pullRequests.pageInfo.endCursor : null,
        found: [
          ...found,
          ...nodesOf(pullRequests, 'the pull requests').map((node) => listedOf(repository, node)),
        ],
      }),
    });
    unfinished = [];
    for (const [{ repository }, read] of pages) {
      if (!read.known) lists.set(repository, read);
      else if (read.value.after) unfinished.push(read.value);
      else lists.set(repository, known(read.value.found.sort((a, b) => a.number - b.number)));
    }
  }
  return lists;
}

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

/** Enough to tell whether a pull request is worth reading in detail. */
export interface Signs {
  wasEverApproved: boolean;
  labels: string[];
}

const SIGNS = /* GraphQL */ `
  fragment Signs on PullRequest {
    reviews(first: 1, states: [APPROVED]) {
      totalCount
    }
    labels(first: 100) {
      nodes {
        name
      }
    }
  }
`;

export function readSigns(
  github: GitHub,
  listed: readonly ListedPullRequest[],
): Promise<Map<ListedPullRequest, Known<Signs>>> {
  return readBatched(github, listed, {
    name: 'PullRequestSigns',
    size: DETAILS_PER_QUERY,
    fragments: SIGNS,
    field: ({ id }, declare) => `node(id: ${declare('ID!', id)}) { ...Signs }`,
    fact: ({ reviews, labels }: SignsFragment) => ({
      wasEverApproved: present(reviews, 'the reviews').totalCount > 0,
      labels: nodesOf(labels, 'the labels').map(({ name }) => name),
    }),
  });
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
