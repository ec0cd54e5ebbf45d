import type { Repository } from '../model/item.js';
import type { Known } from '../model/known.js';
import type { PullRequest } from '../model/pull-request.js';
import { readBatched, repositoryField } from './client/batch.js';
import type { GitHub } from './client/client.js';
import { nodesOf } from './client/paging.js';
import type { QueueStandingFragment } from './generated/graphql.js';

/** A pull request in GitHub's own view, with no verdict of ours. */
export interface Standing extends Pick<
  PullRequest,
  'number' | 'url' | 'draft' | 'inMergeQueue' | 'mergeable' | 'mergeState'
> {
  isApproved: boolean;
  /** Of all its checks together, such as `FAILURE`. `null` with none. */
  rollup: string | null;
}

const QUEUE_STANDING = /* GraphQL */ `
  fragment QueueStanding on Repository {
    pullRequests(states: OPEN, first: 100, orderBy: { field: CREATED_AT, direction: DESC }) {
      pageInfo {
        hasNextPage
      }
      nodes {
        number
        url
        isDraft
        isInMergeQueue
        mergeable
        mergeStateStatus
        reviewDecision
        latestOpinionatedReviews(first: 20, writersOnly: true) {
          nodes {
            state
          }
        }
        commits(last: 1) {
          nodes {
            commit {
              statusCheckRollup {
                state
              }
            }
          }
        }
      }
    }
  }
`;

type Node = NonNullable<NonNullable<QueueStandingFragment['pullRequests']['nodes']>[number]>;

/** Each repository's newest hundred open pull requests, and whether that is all. */
export function readStandings(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<{ standings: Standing[]; complete: boolean }>>> {
  return readBatched(github, repositories, {
    name: 'QueueStandings',
    size: 5,
    fragments: QUEUE_STANDING,
    field: (repository, declare) => `${repositoryField(repository, declare)} { ...QueueStanding }`,
    fact: ({ pullRequests }: QueueStandingFragment) => ({
      complete: !pullRequests.pageInfo.hasNextPage,
      standings: nodesOf(pullRequests, 'the pull requests').map((node) => ({
        number: node.number,
        url: node.url,
        draft: node.isDraft,
        inMergeQueue: node.isInMergeQueue,
        mergeable: node.mergeable,
        mergeState: node.mergeStateStatus,
        isApproved: isApproved(node),
        rollup: nodesOf(node.commits, 'the commits')[0]?.commit.statusCheckRollup?.state ?? null,
      })),
    }),
  });
}

/** Where no rule asks for a review, GitHub gives no decision. */
function isApproved({ reviewDecision, latestOpinionatedReviews }: Node): boolean {
  if (reviewDecision) return reviewDecision === 'APPROVED';
  const states = nodesOf(latestOpinionatedReviews, 'the reviews').map(({ state }) => state);
  return states.includes('APPROVED') && !states.includes('CHANGES_REQUESTED');
}
