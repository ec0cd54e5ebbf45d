import type { Item, Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ListedPullRequest, MergeMethod, PullRequest, Review } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import { CHECK_PAGE, HEAD_RUNS, headRunsOf, readOnChecks } from '../actions/checks.js';
import { ACCOUNT, isEditedByOther, loginOf } from '../client/accounts.js';
import {
  DETAILS_PER_QUERY,
  itemField,
  nodesOf,
  present,
  readBatched,
  type ItemNode,
} from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { whole } from '../client/failure.js';
import type { DetailsFragment } from '../generated/graphql.js';
import { COMMENT_PAGE, commentsOf, readComments } from '../issues/comments.js';
import { LABEL_EVENTS, labelEventOf } from '../issues/labels.js';
import { LISTED, listedOf } from './lists.js';
import { REMOVAL, removalOf } from './merge-queue.js';

// Each connection here costs a quarter of a point a query. Facts that few decisions reach are read apart.
const DETAILS = /* GraphQL */ `
  fragment Details on PullRequest {
    ...Listed
    url
    title
    body
    createdAt
    updatedAt
    state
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
      rebaseMergeAllowed
      squashMergeAllowed
      mergeCommitAllowed
      defaultBranchRef {
        name
      }
    }
    comments(last: 100) {
      ...CommentPage
    }
    labels(first: 50) {
      totalCount
      nodes {
        name
      }
    }
    reviews(last: 100) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        fullDatabaseId
        state
        submittedAt
        body
        url
        lastEditedAt
        authorCanPushToRepository
        author {
          ...Account
          ... on Bot {
            databaseId
          }
        }
        editor {
          ...Account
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
    tip: commits(last: 1) {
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
        ...Labeled
        ...Unlabeled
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
  ${LABEL_EVENTS}
  ${REMOVAL}
  ${LISTED}
  ${ACCOUNT}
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
    field: ({ id }, declare) => `node(id: ${declare('ID!', id)}) { ...Details }`,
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
 * The read before a write. A stop is written label first, so its comments are read first: the other way round, a
 * stop that another pass is still writing would look like a label that a person took off.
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
  const labels = nodesOf(node.labels, 'the labels').map(({ name }) => name);
  const commits = nodesOf(node.commits, 'the commits');
  const tip = nodesOf(node.tip, 'the commits')[0]?.commit;
  // The commit list can lag behind a push, and then its checks are another head's.
  const head = tip?.oid === node.headRefOid ? tip : undefined;
  const checks =
    head && (await readOnChecks(github, { repository, commit: head.oid }, head.statusCheckRollup?.contexts));
  const { hasPreviousPage, startCursor } = node.comments.pageInfo;
  const olderComments = hasPreviousPage ? await readComments(github, listed, { before: startCursor }) : [];

  const cut: PullRequest['cut'] = [];
  if (present(node.labels, 'the labels').totalCount > labels.length) cut.push('labels');
  if (present(node.reviews, 'the reviews').pageInfo.hasPreviousPage) cut.push('reviews');
  if (!head || node.commits.totalCount > commits.length) cut.push('commits');
  if (!checks || head.checkSuites?.pageInfo.hasNextPage) cut.push('checks');

  return {
    ...listed,
    url: node.url,
    title: node.title,
    body: node.body,
    createdAt: Date.parse(node.createdAt),
    updatedAt: Date.parse(node.updatedAt),
    state: ({ OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } as const)[node.state],
    draft: node.isDraft,
    labels,
    labelEvents: nodesOf(node.timelineItems, 'the timeline').flatMap(labelEventOf),
    comments: [...olderComments, ...commentsOf(node.comments)],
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
  return nodesOf(node.reviews, 'the reviews').flatMap(({ state, submittedAt, author, ...review }) => {
    if (state === 'PENDING') return [];
    return {
      id: Number(present(review.fullDatabaseId, "a review's id")),
      author: loginOf(author),
      appUserId: author?.__typename === 'Bot' ? author.databaseId : null,
      authorCanPush: review.authorCanPushToRepository,
      state,
      commit: review.commit?.oid ?? null,
      submittedAt: Date.parse(present(submittedAt, "a review's time")),
      body: review.body,
      editedByOther: isEditedByOther({ ...review, author }),
      url: review.url,
    };
  });
}

/** Where the timeline is cut and shows no such event, one may lie just before its start, so that time stands in. */
function lastEventAt({ timelineItems }: DetailsFragment, types: string[]): Instant | null {
  const events = nodesOf<{ __typename: string; createdAt?: string }>(timelineItems, 'the timeline');
  const bound = timelineItems.pageInfo.hasPreviousPage ? events[0] : undefined;
  const event = events.findLast(({ __typename }) => types.includes(__typename)) ?? bound;
  return event ? Date.parse(present(event.createdAt, "an event's time")) : null;
}

function mergeMethodsOf(repository: DetailsFragment['repository']): MergeMethod[] {
  const allowed = {
    rebase: repository.rebaseMergeAllowed,
    squash: repository.squashMergeAllowed,
    merge: repository.mergeCommitAllowed,
  };
  return (['rebase', 'squash', 'merge'] as const).filter((method) => allowed[method]);
}
