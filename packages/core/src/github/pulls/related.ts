/** Facts around a pull request that few decisions reach, so that they are not part of its details. */
import type { Login } from '../../model/account.js';
import type { Check } from '../../model/check.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { PullRequest } from '../../model/pull-request.js';
import { CHECK_PAGE, checksOf } from '../actions/checks.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { nodesOf, present, readBatched } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { isFailure } from '../client/failure.js';
import type {
  BranchChecksQuery,
  ClosingLabelsFragment,
  OpenThreadsFragment,
  PullRequestsFromQuery,
} from '../generated/graphql.js';

const CLOSING_LABELS = /* GraphQL */ `
  fragment ClosingLabels on PullRequest {
    closingIssuesReferences(first: 10) {
      totalCount
      nodes {
        labels(first: 50) {
          totalCount
          nodes {
            name
          }
        }
      }
    }
  }
`;

/** The labels of the issues that each pull request closes. `null` past 10 issues, or 50 labels on one. */
export function readClosingLabels(
  github: GitHub,
  prs: readonly PullRequest[],
): Promise<Map<PullRequest, Known<string[] | null>>> {
  return readBatched(github, prs, {
    name: 'ClosingIssueLabels',
    size: 25,
    fragments: CLOSING_LABELS,
    field: ({ id }, declare) => `node(id: ${declare('ID!', id)}) { ...ClosingLabels }`,
    fact: ({ closingIssuesReferences: issues }: ClosingLabelsFragment) => {
      const pages = nodesOf(issues, 'the closed issues').map(({ labels }) => present(labels, 'the labels'));
      if ((issues?.totalCount ?? 0) > pages.length || pages.some(({ totalCount }) => totalCount > 50))
        return null;
      return pages.flatMap((page) => nodesOf(page, 'the labels').map(({ name }) => name));
    },
  });
}

const OPEN_THREADS = /* GraphQL */ `
  fragment OpenThreads on PullRequest {
    reviewThreads(last: 100) {
      nodes {
        isResolved
      }
    }
  }
`;

/** How many of the last hundred review threads are unresolved. GitHub's own refusal covers any older one. */
export function countUnresolvedThreads(
  github: GitHub,
  prs: readonly PullRequest[],
): Promise<Map<PullRequest, Known<number>>> {
  return readBatched(github, prs, {
    name: 'UnresolvedThreads',
    size: 25,
    fragments: OPEN_THREADS,
    field: ({ id }, declare) => `node(id: ${declare('ID!', id)}) { ...OpenThreads }`,
    fact: ({ reviewThreads }: OpenThreadsFragment) =>
      nodesOf(reviewThreads, 'the review threads').filter(({ isResolved }) => !isResolved).length,
  });
}

/** Every path that it changes, a renamed file's old path too. `null` past a thousand files. */
export async function readChangedFiles(
  github: GitHub,
  { repository, number }: Item,
): Promise<string[] | null> {
  try {
    return await github.list(
      'GET /repos/{owner}/{repo}/pulls/{pull_number}/files',
      { ...ownerAndRepo(repository), pull_number: number },
      (files) =>
        files.flatMap(({ filename, previous_filename: old }) => (old ? [filename, old] : [filename])),
    );
  } catch (thrown) {
    if (isFailure(thrown, 'partial')) return null;
    throw thrown;
  }
}

const PULL_REQUESTS_FROM = /* GraphQL */ `
  query PullRequestsFrom($owner: String!, $repo: String!, $branch: String!) {
    repository(owner: $owner, name: $repo) {
      pullRequests(headRefName: $branch, first: 10, orderBy: { field: CREATED_AT, direction: DESC }) {
        pageInfo {
          hasNextPage
        }
        nodes {
          number
          state
          baseRefName
          isCrossRepository
          author {
            ...Account
          }
        }
      }
    }
  }
  ${ACCOUNT}
`;

export interface PullRequestBelow {
  number: number;
  author: Login | null;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  baseBranch: string;
}

/** The pull requests from a branch of the repository itself, newest first. `null` past ten. */
export async function readPullRequestsFrom(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<PullRequestBelow[] | null> {
  const variables = { ...ownerAndRepo(repository), branch };
  const answer = await github.query<PullRequestsFromQuery>(PULL_REQUESTS_FROM, variables);
  const page = present(answer.repository, 'the repository').pullRequests;
  if (page.pageInfo.hasNextPage) return null;
  return nodesOf(page, 'the pull requests')
    .filter(({ isCrossRepository }) => !isCrossRepository)
    .map(({ number, author, state, baseRefName }) => ({
      number,
      author: loginOf(author),
      state,
      baseBranch: baseRefName,
    }))
    .sort((a, b) => b.number - a.number);
}

const BRANCH_CHECKS = /* GraphQL */ `
  query BranchChecks($owner: String!, $repo: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) {
      ref(qualifiedName: $ref) {
        target {
          __typename
          ... on Commit {
            history(first: 5) {
              nodes {
                statusCheckRollup {
                  contexts(first: 100) {
                    ...CheckPage
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  ${CHECK_PAGE}
`;

/** The first hundred checks of each of a branch's last five commits, newest commit first. */
export async function readBranchChecks(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<Check[][]> {
  const variables = { ...ownerAndRepo(repository), ref: `refs/heads/${branch}` };
  const tip = (await github.query<BranchChecksQuery>(BRANCH_CHECKS, variables)).repository?.ref?.target;
  const commits = nodesOf(tip?.__typename === 'Commit' ? tip.history : null, "the base's commits");
  return commits.map(({ statusCheckRollup }) =>
    statusCheckRollup ? checksOf(statusCheckRollup.contexts) : [],
  );
}
