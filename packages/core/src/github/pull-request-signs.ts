import type { Login } from '../model/account.js';
import type { Repository } from '../model/item.js';
import type { Known } from '../model/known.js';
import type { ListedPullRequest } from '../model/pull-request.js';
import { DETAILS_PER_QUERY, nodesOf, present, readBatched, repositoryField } from './batch.js';
import type { GitHub } from './client.js';
import { GitHubError } from './failure.js';
import type { BranchPullRequestsFragment, SignsFragment } from './generated/pull-request-signs.js';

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
