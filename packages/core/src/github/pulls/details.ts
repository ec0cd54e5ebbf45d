import { isEditedByOther } from '../../model/issue.js';
import type { Item, Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ListedPullRequest, PullRequest, Review } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import { allChecksOf, CHECK_PAGE, HEAD_RUNS, headRunsOf } from '../actions/checks.js';
import { DETAILS_PER_QUERY, itemField, nodeField, readBatched, type ItemNode } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present, whole } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { DetailsFragment } from '../generated/graphql.js';
import { allCommentsOf, COMMENT_PAGE, commentOf, readComments } from '../issues/comments.js';
import { issueSummaryOf, SUMMARY } from '../issues/issues.js';
import { LABEL_EVENT, LABEL_NAMES, labelEventsOf, labelListOf } from '../issues/labels.js';
import { MERGE_SETTINGS, mergeMethodsOf } from '../repositories/repositories.js';
import { LISTED, listedOf } from './lists.js';
import { REMOVAL, removalOf } from './merge-queue.js';

// Each connection here adds a quarter of a point to a query, so facts that few decisions need are in related.ts.
const DETAILS = /* GraphQL */ `
  fragment Details on PullRequest {
    ...Listed
    ...Summary
    body
    isDraft
    headRefOid
    baseRefName
    mergeable
    mergeStateStatus
    reviewDecision
    isMergeQueueEnabled
    isInMergeQueue
    autoMergeRequest {
      enabledAt
    }
    repository {
      ...MergeSettings
      defaultBranchRef {
        name
      }
    }
    comments(last: 100) {
      ...CommentPage
    }
    labels(first: 50) {
      ...LabelNames
    }
    reviews(last: 100) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        fullDatabaseId
        state
        submittedAt
        ...Text
        url
        authorCanPushToRepository
        author {
          __typename
          ... on Bot {
            databaseId
          }
        }
        commit {
          oid
        }
      }
    }
    commits(last: 100) {
      totalCount
      nodes {
        commit {
          messageHeadline
        }
      }
    }
    lastCommit: commits(last: 1) {
      nodes {
        commit {
          oid
          message
          committedDate
          statusCheckRollup {
            contexts(first: 100) {
              ...CheckPage
            }
          }
          checkSuites(first: 100) {
            ...HeadRuns
          }
        }
      }
    }
    timelineItems(
      last: 100
      itemTypes: [
        HEAD_REF_FORCE_PUSHED_EVENT
        BASE_REF_CHANGED_EVENT
        AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT
        LABELED_EVENT
        UNLABELED_EVENT
        REMOVED_FROM_MERGE_QUEUE_EVENT
      ]
    ) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        __typename
        ...LabelEvent
        ...Removal
        ... on HeadRefForcePushedEvent {
          createdAt
        }
        ... on BaseRefChangedEvent {
          createdAt
        }
        ... on AutomaticBaseChangeSucceededEvent {
          createdAt
        }
      }
    }
  }
  ${SUMMARY}
  ${MERGE_SETTINGS}
  ${LABEL_NAMES}
  ${LABEL_EVENT}
  ${REMOVAL}
  ${LISTED}
  ${COMMENT_PAGE}
  ${CHECK_PAGE}
  ${HEAD_RUNS}
`;

/** The details of listed pull requests, by id. */
export function readPullRequests<T extends Pick<ListedPullRequest, 'id' | 'repository'>>(
  github: GitHub,
  listed: readonly T[],
): Promise<Map<T, Known<PullRequest>>> {
  return readBatched(github, listed, {
    name: 'PullRequestDetails',
    size: DETAILS_PER_QUERY,
    fragments: DETAILS,
    field: nodeField('Details'),
    fact: (node: DetailsFragment, { repository }) => pullRequestOf(github, repository, node),
  });
}

export async function readPullRequest(github: GitHub, item: Item): Promise<PullRequest> {
  const reads = await readBatched(github, [item], {
    name: 'OnePullRequest',
    size: 1,
    fragments: DETAILS,
    field: itemField('pullRequest', 'Details'),
    fact: (node: ItemNode<DetailsFragment>) =>
      pullRequestOf(github, item.repository, present(node.item, 'the pull request')),
  });
  return whole(reads.get(item));
}

/**
 * The read before a write. It reads the comments before the labels, as a stop writes its label before its comment.
 * In the other order, a stop that another pass is still writing would look as if a person had taken its label off.
 */
export async function rereadPullRequest(github: GitHub, item: Item): Promise<PullRequest> {
  const comments = await readComments(github, item);
  return { ...(await readPullRequest(github, item)), comments };
}

async function pullRequestOf(
  github: GitHub,
  repository: Repository,
  node: DetailsFragment,
): Promise<PullRequest> {
  const listed = listedOf(repository, node);
  const labels = labelListOf(present(node.labels, 'the labels'));
  const commits = nodesOf(node.commits, 'the commits');
  const last = nodesOf(node.lastCommit, 'the commits')[0]?.commit;
  // The commit list can lag behind a push, and then its checks are another head's.
  const head = last?.oid === node.headRefOid ? last : undefined;
  const checks =
    head && (await allChecksOf(github, { repository, commit: head.oid }, head.statusCheckRollup?.contexts));
  const comments = await allCommentsOf(github, listed, node.comments);

  const cut: PullRequest['cut'] = [];
  if (!labels.isWhole) cut.push('labels');
  if (present(node.reviews, 'the reviews').pageInfo.hasPreviousPage) cut.push('reviews');
  if (!head || node.commits.totalCount > commits.length) cut.push('commits');
  if (!checks || head.checkSuites?.pageInfo.hasNextPage) cut.push('checks');

  return {
    ...issueSummaryOf(node),
    ...listed,
    body: node.body,
    draft: node.isDraft,
    labels: labels.names,
    labelEvents: labelEventsOf(node.timelineItems),
    comments,
    reviews: reviewsOf(node),
    head: node.headRefOid,
    headMessage: head?.message ?? '',
    headCommittedAt: head ? Date.parse(head.committedDate) : 0,
    commitSubjects: commits.map(({ commit }) => commit.messageHeadline),
    forcePushedAt: lastEventAt(node, ['HeadRefForcePushedEvent']),
    checks: checks ?? [],
    headRuns: head ? headRunsOf(present(head.checkSuites, 'the check suites')) : [],
    baseBranch: node.baseRefName,
    baseChangedAt: lastEventAt(node, ['BaseRefChangedEvent', 'AutomaticBaseChangeSucceededEvent']),
    defaultBranch: node.repository.defaultBranchRef?.name ?? null,
    mergeMethods: mergeMethodsOf(node.repository),
    mergeable: node.mergeable,
    mergeState: node.mergeStateStatus,
    reviewDecision: node.reviewDecision,
    hasMergeQueue: node.isMergeQueueEnabled,
    inMergeQueue: node.isInMergeQueue,
    removals: nodesOf(node.timelineItems, 'the timeline').flatMap(removalOf),
    autoMerge: node.autoMergeRequest !== null,
    cut,
  };
}

function reviewsOf(node: DetailsFragment): Review[] {
  return nodesOf(node.reviews, 'the reviews').flatMap((review) => {
    if (review.state === 'PENDING') return [];
    const { id, author, body, url, edit } = commentOf(review);
    return {
      id,
      author,
      appUserId: review.author?.__typename === 'Bot' ? review.author.databaseId : null,
      authorCanPush: review.authorCanPushToRepository,
      state: review.state,
      commit: review.commit?.oid ?? null,
      submittedAt: Date.parse(present(review.submittedAt, "a review's time")),
      body,
      editedByOther: isEditedByOther({ author, edit }),
      url,
    };
  });
}

/** If the timeline is cut and shows no such event, gives the time of its first event: the latest that one could be. */
function lastEventAt({ timelineItems }: DetailsFragment, types: string[]): Instant | null {
  const events = nodesOf<{ __typename: string; createdAt?: string }>(timelineItems, 'the timeline');
  const bound = timelineItems.pageInfo.hasPreviousPage ? events[0] : undefined;
  const event = events.findLast(({ __typename }) => types.includes(__typename)) ?? bound;
  return event ? Date.parse(present(event.createdAt, "an event's time")) : null;
}
