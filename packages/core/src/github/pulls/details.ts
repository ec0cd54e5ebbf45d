import { isMarkerOrClaim } from '../../formats/tagged-comment.js';
import { NEEDS_HUMAN } from '../../model/issue.js';
import type { Item, Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ListedPullRequest, PullRequest } from '../../model/pull-request.js';
import { allChecksOf, CHECK_PAGE, HEAD_RUNS, headRunsOf, MAX_CHECKS } from '../actions/checks.js';
import { DETAILS_PER_QUERY, itemField, nodeField, readBatched, type ItemNode } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present, whole } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { DetailsFragment } from '../generated/graphql.js';
import { allCommentsOf, COMMENT_PAGE, readComments } from '../issues/comments.js';
import { issueSummaryOf, SUMMARY } from '../issues/issues.js';
import { hidesLabel, LABEL_NAMES, labelEventsOf, labelListOf } from '../issues/labels.js';
import { MERGE_SETTINGS, mergeMethodsOf } from '../repositories/repositories.js';
import { mayShowEarlierApproval, mergeKindOf, readHeadPush } from './head-push.js';
import {
  assigneesOf,
  COMMIT_PAGE,
  lastEventAt,
  readHistory,
  REVIEW_PAGE,
  reviewsOf,
  TIMELINE_PAGE,
} from './history.js';
import { LISTED, listedOf } from './lists.js';
import { removalOf } from './merge-queue.js';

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
    labels(first: 100) {
      ...LabelNames
    }
    reviews(last: 100) {
      ...ReviewPage
    }
    commits(last: 100) {
      ...CommitPage
    }
    lastCommit: commits(last: 1) {
      nodes {
        commit {
          oid
          message
          committedDate
          parents {
            totalCount
          }
          signature {
            wasSignedByGitHub
          }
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
        ASSIGNED_EVENT
        UNASSIGNED_EVENT
        REMOVED_FROM_MERGE_QUEUE_EVENT
      ]
    ) {
      ...TimelinePage
    }
  }
  ${SUMMARY}
  ${MERGE_SETTINGS}
  ${LABEL_NAMES}
  ${REVIEW_PAGE}
  ${COMMIT_PAGE}
  ${TIMELINE_PAGE}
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
 * Only our own records must be that old: what a person has said since, such as `/bot stop`, is added.
 */
export async function rereadPullRequest(github: GitHub, item: Item): Promise<PullRequest> {
  const comments = await readComments(github, item);
  const pr = await readPullRequest(github, item);
  const newest = comments.at(-1)?.id ?? 0;
  const saidSince = pr.comments.filter(({ id, body }) => id > newest && !isMarkerOrClaim(body));
  return { ...pr, comments: [...comments, ...saidSince] };
}

async function pullRequestOf(
  github: GitHub,
  repository: Repository,
  node: DetailsFragment,
): Promise<PullRequest> {
  const listed = listedOf(repository, node);
  const labels = labelListOf(present(node.labels, 'the labels'));
  const { timeline, ...history } = await readHistory(github, listed, {
    reviews: present(node.reviews, 'the reviews'),
    commits: node.commits,
    timeline: node.timelineItems,
  });
  const commits = nodesOf(history.commits, 'the commits');
  const last = nodesOf(node.lastCommit, 'the commits')[0]?.commit;
  // The commit list can lag behind a push, and then its checks are another head's.
  const head = last?.oid === node.headRefOid ? last : undefined;
  const checks =
    head && (await allChecksOf(github, { repository, commit: head.oid }, head.statusCheckRollup?.contexts));
  const comments = await allCommentsOf(github, listed, node.comments);

  const tooLong: PullRequest['cut'] = [];
  if (!labels.isWhole) tooLong.push('labels');
  if (history.reviews.pageInfo.hasPreviousPage) tooLong.push('reviews');
  if (history.commits.totalCount > commits.length) tooLong.push('commits');
  if (hidesLabel(timeline, NEEDS_HUMAN)) tooLong.push('label events');
  const checkCount = head?.statusCheckRollup?.contexts.totalCount ?? 0;
  if (checkCount > MAX_CHECKS || head?.checkSuites?.pageInfo.hasNextPage) tooLong.push('checks');
  const changing: PullRequest['cut'] = head ? (checks ? [] : ['checks']) : ['commits', 'checks'];

  const pr: PullRequest = {
    ...issueSummaryOf(node),
    ...listed,
    body: node.body,
    draft: node.isDraft,
    assignees: assigneesOf(timeline),
    labels: labels.names,
    labelEvents: labelEventsOf(timeline),
    comments,
    reviews: reviewsOf(history.reviews),
    head: node.headRefOid,
    headMessage: head?.message ?? '',
    headCommittedAt: head ? Date.parse(head.committedDate) : 0,
    commitSubjects: commits.map(({ commit }) => commit.messageHeadline),
    headMerge: head ? mergeKindOf(head) : null,
    headPushedAt: null,
    forcePushedAt: lastEventAt(timeline, ['HeadRefForcePushedEvent']),
    checks: checks ?? [],
    headRuns: head ? headRunsOf(present(head.checkSuites, 'the check suites')) : [],
    baseBranch: node.baseRefName,
    baseChangedAt: lastEventAt(timeline, ['BaseRefChangedEvent', 'AutomaticBaseChangeSucceededEvent']),
    defaultBranch: node.repository.defaultBranchRef?.name ?? null,
    mergeMethods: mergeMethodsOf(node.repository),
    mergeable: node.mergeable,
    mergeState: node.mergeStateStatus,
    reviewDecision: node.reviewDecision,
    hasMergeQueue: node.isMergeQueueEnabled,
    inMergeQueue: node.isInMergeQueue,
    removals: nodesOf(timeline, 'the timeline').flatMap(removalOf),
    autoMerge: node.autoMergeRequest !== null,
    cut: [...new Set([...tooLong, ...changing])],
    isTooLarge: tooLong.length > 0,
  };
  const isInDoubt = head && mayShowEarlierApproval(pr, present(head.checkSuites, 'the check suites'));
  return isInDoubt ? { ...pr, headPushedAt: await readHeadPush(github, pr) } : pr;
}
