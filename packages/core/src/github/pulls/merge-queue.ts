import type { Login } from '../../model/account.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ListedPullRequest, PullRequest, QueuedFiles, QueueRemoval } from '../../model/pull-request.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { DETAILS_PER_QUERY, nodeField, readBatched } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present } from '../client/failure.js';
import { nodesOf, pageOf, readPages } from '../client/paging.js';
import type {
  LastEnqueuingFragment,
  LastRemovalFragment,
  QueuedFilesQuery,
  RemovalFragment,
  RemovalsFragment,
} from '../generated/graphql.js';
import { readChangedFiles } from './related.js';

export const REMOVAL = /* GraphQL */ `
  fragment Removal on RemovedFromMergeQueueEvent {
    reason
    createdAt
    actor {
      ...Account
    }
  }
  ${ACCOUNT}
`;

const LAST_REMOVAL = /* GraphQL */ `
  fragment LastRemoval on PullRequest {
    timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) {
      nodes {
        __typename
        ... on RemovedFromMergeQueueEvent {
          ...Removal
          id
          beforeCommit {
            oid
          }
        }
      }
    }
  }
  ${REMOVAL}
`;

export function readLastRemovals(
  github: GitHub,
  prs: readonly PullRequest[],
): Promise<Map<PullRequest, Known<QueueRemoval | null>>> {
  return readBatched(github, prs, {
    name: 'LastQueueRemovals',
    size: DETAILS_PER_QUERY,
    fragments: LAST_REMOVAL,
    field: nodeField('LastRemoval'),
    fact: ({ timelineItems }: LastRemovalFragment) => {
      const [event] = nodesOf(timelineItems, 'the timeline');
      if (event?.__typename !== 'RemovedFromMergeQueueEvent') return null;
      const { id, reason, createdAt, beforeCommit } = event;
      const at = Date.parse(createdAt);
      return {
        id,
        reason: reason?.toLowerCase() ?? 'no reason',
        at,
        beforeCommit: beforeCommit?.oid ?? null,
      };
    },
  });
}

const REMOVALS = /* GraphQL */ `
  fragment Removals on PullRequest {
    timelineItems(last: 10, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) {
      nodes {
        __typename
        ...Removal
      }
    }
  }
  ${REMOVAL}
`;

/** None for any other event of a timeline. */
export function removalOf(event: { __typename: string } & Partial<RemovalFragment>): PullRequest['removals'] {
  if (event.__typename !== 'RemovedFromMergeQueueEvent') return [];
  const at = Date.parse(present(event.createdAt, "an event's time"));
  return [{ reason: event.reason ?? null, at, by: loginOf(event.actor ?? null) }];
}

/** The same removals as in a pull request's details, for when those are not read. */
export function readRemovals<T extends ListedPullRequest>(
  github: GitHub,
  listed: readonly T[],
): Promise<Map<T, Known<PullRequest['removals']>>> {
  return readBatched(github, listed, {
    name: 'QueueRemovals',
    size: DETAILS_PER_QUERY,
    fragments: REMOVALS,
    field: nodeField('Removals'),
    fact: ({ timelineItems }: RemovalsFragment) => nodesOf(timelineItems, 'the timeline').flatMap(removalOf),
  });
}

const LAST_ENQUEUING = /* GraphQL */ `
  fragment LastEnqueuing on PullRequest {
    timelineItems(last: 2, itemTypes: [ADDED_TO_MERGE_QUEUE_EVENT, REMOVED_FROM_MERGE_QUEUE_EVENT]) {
      nodes {
        __typename
        ...Removal
        ... on AddedToMergeQueueEvent {
          actor {
            ...Account
          }
        }
      }
    }
  }
  ${REMOVAL}
`;

export interface Enqueuing {
  by: Login | null;
  /** How it has left the queue since, if it has. */
  removals: PullRequest['removals'];
}

/** The last time that each was put in the merge queue. */
export function readLastEnqueuings<T extends ListedPullRequest>(
  github: GitHub,
  listed: readonly T[],
): Promise<Map<T, Known<Enqueuing>>> {
  return readBatched(github, listed, {
    name: 'LastEnqueuings',
    size: DETAILS_PER_QUERY,
    fragments: LAST_ENQUEUING,
    field: nodeField('LastEnqueuing'),
    fact: ({ timelineItems }: LastEnqueuingFragment) => {
      const enqueuing: Enqueuing = { by: null, removals: [] };
      for (const event of nodesOf(timelineItems, 'the timeline')) {
        if (event.__typename !== 'AddedToMergeQueueEvent') enqueuing.removals.push(...removalOf(event));
        else Object.assign(enqueuing, { by: loginOf(event.actor), removals: [] });
      }
      return enqueuing;
    },
  });
}

const QUEUED_FILES = /* GraphQL */ `
  query QueuedFiles($owner: String!, $repo: String!, $branch: String!, $after: String) {
    repository(owner: $owner, name: $repo) {
      mergeQueue(branch: $branch) {
        entries(first: 50, after: $after) {
          pageInfo {
            hasNextPage
            endCursor
          }
          nodes {
            pullRequest {
              number
              files(first: 100) {
                pageInfo {
                  hasNextPage
                }
                nodes {
                  path
                }
              }
            }
          }
        }
      }
    }
  }
`;

export async function readQueuedFiles(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<QueuedFiles> {
  const entries = await readPages(async (after) => {
    const variables = { ...ownerAndRepo(repository), branch, after };
    const answer = await github.query<QueuedFilesQuery>(QUEUED_FILES, variables);
    return pageOf(present(answer.repository?.mergeQueue?.entries, 'the merge queue'), 'the queue entries');
  });
  const queued: QueuedFiles = [];
  for (const { pullRequest } of entries) {
    const { number, files: page } = present(pullRequest, 'an entry');
    const files = page?.pageInfo.hasNextPage
      ? await readChangedFiles(github, { repository, number })
      : nodesOf(page, 'the files').map(({ path }) => path);
    if (!files) return null;
    queued.push({ number, files });
  }
  return queued;
}
