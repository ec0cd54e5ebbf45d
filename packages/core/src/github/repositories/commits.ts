/** A branch's recent commits, and the pull requests that commits came from. */
import { ownerAndRepo, type Repository } from '../../model/item.js';
import { timestamp, type Instant } from '../../model/time.js';
import { readBatched, repositoryField } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { nullIfPartial, present, whole } from '../client/failure.js';
import { nodesOf, pageOf, readPages } from '../client/paging.js';
import type { CommitOriginFragment, RecentCommitsQuery } from '../generated/graphql.js';

const RECENT_COMMITS = /* GraphQL */ `
  query RecentCommits($owner: String!, $repo: String!, $ref: String!, $since: GitTimestamp!, $after: String) {
    repository(owner: $owner, name: $repo) {
      ref(qualifiedName: $ref) {
        target {
          __typename
          ... on Commit {
            history(first: 100, since: $since, after: $after) {
              pageInfo {
                hasNextPage
                endCursor
              }
              nodes {
                oid
                message
              }
            }
          }
        }
      }
    }
  }
`;

const MAX_PAGES = 10;

/** Newest first, by the date in each commit. `null` past a thousand. */
export function readRecentCommits(
  github: GitHub,
  repository: Repository,
  branch: string,
  since: Instant,
): Promise<{ oid: string; message: string }[] | null> {
  const variables = { ...ownerAndRepo(repository), ref: `refs/heads/${branch}`, since: timestamp(since) };
  return nullIfPartial(
    readPages(
      async (after) => {
        const answer = await github.query<RecentCommitsQuery>(RECENT_COMMITS, { ...variables, after });
        const tip = answer.repository?.ref?.target;
        return pageOf(
          present(tip?.__typename === 'Commit' ? tip.history : null, 'the branch'),
          'the commits',
        );
      },
      { pages: MAX_PAGES, exceeded: `there are more than ${MAX_PAGES * 100} commits` },
    ),
  );
}

const COMMIT_ORIGIN = /* GraphQL */ `
  fragment CommitOrigin on GitObject {
    __typename
    ... on Commit {
      associatedPullRequests(first: 10) {
        nodes {
          number
        }
      }
    }
  }
`;

/** The numbers of the pull requests that brought each commit, by whichever method. None for an id that names nothing. */
export async function readCommitOrigins(
  github: GitHub,
  repository: Repository,
  commits: readonly string[],
): Promise<Map<string, number[]>> {
  const reads = await readBatched(github, commits, {
    name: 'CommitOrigins',
    size: 50,
    fragments: COMMIT_ORIGIN,
    field: (sha, declare) =>
      `${repositoryField(repository, declare)} { object(expression: ${declare('String', sha)}) { ...CommitOrigin } }`,
    fact: ({ object }: { object: CommitOriginFragment | null }) =>
      object?.__typename === 'Commit'
        ? nodesOf(object.associatedPullRequests, 'the pull requests').map(({ number }) => number)
        : [],
  });
  return new Map([...reads].map(([sha, read]) => [sha, whole(read)]));
}
