import { isExclusion, isLeftOut, ownerAndRepo, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { MERGE_METHODS, type MergeMethod } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import { readBatched, repositoryField } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { attempt, GitHubError, present, whole } from '../client/failure.js';
import { pageOf, readPages } from '../client/paging.js';
import type {
  MergeSettingsFragment,
  OwnedRepositoriesQuery,
  RepositoryFactsFragment,
  RepositorySetupFragment,
} from '../generated/graphql.js';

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
export function listRepositories(github: GitHub, owner: string): Promise<Repository[]> {
  return readPages(async (after) => {
    const answer = await github.query<OwnedRepositoriesQuery>(OWNED_REPOSITORIES, { owner, after });
    if (!answer.repositoryOwner) throw new GitHubError('refused', `there is no account named ${owner}`, 404);
    const { entries, next } = pageOf(answer.repositoryOwner.repositories, 'the repositories');
    return { entries: entries.map(({ nameWithOwner }) => nameWithOwner), next };
  });
}

/** The repositories that `OWNER/NAME` and `OWNER/*` entries stand for, less each `!OWNER/NAME`, sorted, each once. */
export async function expandScopes(
  github: GitHub,
  scopes: readonly string[],
): Promise<{ repositories: Repository[]; unread: { scope: string; cause: string }[] }> {
  const found = new Map<string, Repository>();
  const unread: { scope: string; cause: string }[] = [];
  for (const scope of scopes.filter((one) => !isExclusion(one))) {
    const { owner, repo } = ownerAndRepo(scope);
    const read = await attempt(async () => (repo === '*' ? listRepositories(github, owner) : [scope]));
    if (!read.known) unread.push({ scope, cause: read.cause });
    else for (const name of read.value) found.set(name.toLowerCase(), name);
  }
  return { repositories: [...found.values()].filter((name) => !isLeftOut(name, scopes)).sort(), unread };
}

export const MERGE_SETTINGS = /* GraphQL */ `
  fragment MergeSettings on Repository {
    rebase: rebaseMergeAllowed
    squash: squashMergeAllowed
    merge: mergeCommitAllowed
  }
`;

export function mergeMethodsOf(allowed: MergeSettingsFragment): MergeMethod[] {
  return MERGE_METHODS.filter((method) => allowed[method]);
}

export interface RepositorySetup {
  mergeMethods: MergeMethod[];
  /** On the default branch. */
  hasMergeQueue: boolean;
  /** Those of the labels asked for that it lacks. */
  missingLabels: string[];
}

const REPOSITORY_SETUP = /* GraphQL */ `
  fragment RepositorySetup on Repository {
    ...MergeSettings
    mergeQueue {
      id
    }
  }
  ${MERGE_SETTINGS}
`;

type Labels = Record<`label${number}`, object | null>;

export function readRepositorySetups(
  github: GitHub,
  repositories: readonly Repository[],
  labelsOf: (repository: Repository) => string[],
): Promise<Map<Repository, Known<RepositorySetup>>> {
  return readBatched(github, repositories, {
    name: 'RepositorySetups',
    size: 50,
    fragments: REPOSITORY_SETUP,
    field: (repository, declare) => `${repositoryField(repository, declare)} {
      ...RepositorySetup
      ${labelsOf(repository)
        .map((name, index) => `label${index}: label(name: ${declare('String!', name)}) { id }`)
        .join('\n')}
    }`,
    fact: (node: RepositorySetupFragment & Labels, repository) => ({
      mergeMethods: mergeMethodsOf(node),
      hasMergeQueue: node.mergeQueue !== null,
      missingLabels: labelsOf(repository).filter((_name, index) => !node[`label${index}`]),
    }),
  });
}

export interface LatestRelease {
  tag: string;
  url: string;
  publishedAt: Instant;
}

export async function readLatestRelease(github: GitHub, repository: Repository): Promise<LatestRelease> {
  const release = await github.find('GET /repos/{owner}/{repo}/releases/latest', ownerAndRepo(repository));
  if (!release?.published_at)
    throw new GitHubError('refused', 'it has no release that the token can see', 404);
  return { tag: release.tag_name, url: release.html_url, publishedAt: Date.parse(release.published_at) };
}

/** Asked of the API and not guessed, so that git sends the token to no other server. */
export async function readCloneUrl(github: GitHub, repository: Repository): Promise<string> {
  return (await github.get('GET /repos/{owner}/{repo}', ownerAndRepo(repository))).clone_url;
}

/** What GitHub puts in a squashed commit's message. `undefined` where the token may not see that. */
export async function readSquashMessageSetting(
  github: GitHub,
  repository: Repository,
): Promise<'COMMIT_MESSAGES' | 'PR_BODY' | 'BLANK' | undefined> {
  return (await github.get('GET /repos/{owner}/{repo}', ownerAndRepo(repository)))
    .squash_merge_commit_message;
}
