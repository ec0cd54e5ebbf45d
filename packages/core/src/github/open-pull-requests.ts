import type { Repository } from '../model/item.js';
import { known, unknown, type Known } from '../model/known.js';
import type { ListedPullRequest } from '../model/pull-request.js';
import { ACCOUNT, loginOf } from './account.js';
import { nodesOf, readBatched, repositoryField } from './batch.js';
import type { GitHub } from './client.js';
import type { ListedFragment, OpenPageFragment } from './generated/open-pull-requests.js';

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
