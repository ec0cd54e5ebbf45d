import { ownerAndRepo, type Repository } from '../model/item.js';
import type { Known } from '../model/known.js';
import { nodesOf, present, readBatched, repositoryField } from './batch.js';
import type { GitHub } from './client.js';
import { attempt, GitHubError, whole } from './failure.js';
import type { OwnedRepositoriesQuery, RepositoryFactsFragment } from './generated/repositories.js';

export interface RepositoryFacts {
  /** Internal repositories count as private. */
  isPrivate: boolean;
  defaultBranch: string;
}

const REPOSITORY_FACTS = /* GraphQL */ `
  fragment RepositoryFacts on Repository {
    isPrivate
    defaultBranchRef {
      name
    }
  }
`;

export function readRepositories(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<RepositoryFacts>>> {
  return readBatched(github, repositories, {
    name: 'Repositories',
    size: 100,
    fragments: REPOSITORY_FACTS,
    field: (repository, declare) => `${repositoryField(repository, declare)} { ...RepositoryFacts }`,
    fact: ({ isPrivate, defaultBranchRef }: RepositoryFactsFragment) => ({
      isPrivate,
      defaultBranch: present(defaultBranchRef, 'the default branch').name,
    }),
  });
}

export async function readRepository(github: GitHub, repository: Repository): Promise<RepositoryFacts> {
  return whole((await readRepositories(github, [repository])).get(repository));
}

const OWNED_REPOSITORIES = /* GraphQL */ `
  query OwnedRepositories($owner: String!, $after: String) {
    repositoryOwner(login: $owner) {
      repositories(first: 100, after: $after, isArchived: false, ownerAffiliations: [OWNER]) {
        pageInfo {
          hasNextPage
          endCursor
        }
        nodes {
          nameWithOwner
        }
      }
    }
  }
`;

/** The unarchived repositories of a user or organization that the token can see. */
export async function listRepositories(github: GitHub, owner: string): Promise<Repository[]> {
  const names: Repository[] = [];
  let after: string | null = null;
  do {
    const answer: OwnedRepositoriesQuery = await github.query(OWNED_REPOSITORIES, { owner, after });
    if (!answer.repositoryOwner) throw new GitHubError('refused', `there is no account named ${owner}`, 404);
    const { repositories } = answer.repositoryOwner;
    names.push(...nodesOf(repositories, 'the repositories').map(({ nameWithOwner }) => nameWithOwner));
    after = repositories.pageInfo.hasNextPage ? repositories.pageInfo.endCursor : null;
  } while (after);
  return names;
}

/** The repositories that `OWNER/NAME` and `OWNER/*` entries stand for, sorted, each once. */
export async function expandScopes(
  github: GitHub,
  scopes: readonly string[],
): Promise<{ repositories: Repository[]; unread: { scope: string; cause: string }[] }> {
  const found = new Map<string, Repository>();
  const unread: { scope: string; cause: string }[] = [];
  for (const scope of scopes) {
    const { owner, repo } = ownerAndRepo(scope);
    const read = await attempt(async () => (repo === '*' ? listRepositories(github, owner) : [scope]));
    if (!read.known) unread.push({ scope, cause: read.cause });
    else for (const name of read.value) found.set(name.toLowerCase(), name);
  }
  return { repositories: [...found.values()].sort(), unread };
}
