/** A branch's recent commits, and the pull requests that commits came from. */
import type { Repository } from '../../model/item.js';
import { known, type Known } from '../../model/known.js';
import { timestamp, type Instant } from '../../model/time.js';
import { readBatched, readBatchedLists, repositoryField } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present, whole } from '../client/failure.js';
import { nodesOf, pageOf } from '../client/paging.js';
import type { CommitMessagesFragment, CommitOriginFragment } from '../generated/graphql.js';
import type { Branch } from './branches.js';

export interface RecentCommit {
  oid: string;
  message: string;
}

const COMMIT_MESSAGES = /* GraphQL */ `
  fragment CommitMessages on CommitHistoryConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      oid
      message
    }
  }
`;

interface HistoryNode {
  ref: { target: { history?: CommitMessagesFragment } | null } | null;
}

const MOST_COMMITS = 1000;
const TOO_MANY = `there are more than ${MOST_COMMITS} commits`;

/** Of each branch, newest first, by the date in each commit. `null` past a thousand. */
export async function readRecentCommits(
  github: GitHub,
  branches: readonly Branch[],
  since: Instant,
): Promise<Map<Branch, Known<RecentCommit[] | null>>> {
  const lists = await readBatchedLists(github, branches, {
    name: 'RecentCommits',
    size: 25,
    fragments: COMMIT_MESSAGES,
    field: (
      { key, after },
      declare,
    ) => `ref(qualifiedName: ${declare('String!', `refs/heads/${key.branch}`)}) {
      target { ... on Commit {
        history(first: 100, since: ${declare('GitTimestamp', timestamp(since))}, after: ${declare('String', after)}) {
          ...CommitMessages
        }
      } }
    }`,
    page: ({ ref }: HistoryNode) => pageOf(present(ref?.target?.history, 'the branch'), 'the commits'),
    most: MOST_COMMITS,
    exceeded: TOO_MANY,
  });
  return new Map(
    [...lists].map(([branch, list]) => [branch, !list.known && list.cause === TOO_MANY ? known(null) : list]),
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
