/** A pull request's reviews, commits and timeline. Its details hold the newest page of each, and this reads on. */
import type { Login } from '../../model/account.js';
import { isEditedByOther } from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import type { Review } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import { itemVariables } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present } from '../client/failure.js';
import { nodesOf, withEarlierPages, type Backward } from '../client/paging.js';
import type { CommitPageFragment, ReviewPageFragment, TimelinePageFragment } from '../generated/graphql.js';
import { commentOf, TEXT } from '../issues/comments.js';
import { LABEL_EVENT } from '../issues/labels.js';
import { REMOVAL } from './merge-queue.js';

export const REVIEW_PAGE = /* GraphQL */ `
  fragment ReviewPage on PullRequestReviewConnection {
    pageInfo {
      hasPreviousPage
      startCursor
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
  ${TEXT}
`;

export const COMMIT_PAGE = /* GraphQL */ `
  fragment CommitPage on PullRequestCommitConnection {
    totalCount
    pageInfo {
      hasPreviousPage
      startCursor
    }
    nodes {
      commit {
        messageHeadline
      }
    }
  }
`;

export const TIMELINE_PAGE = /* GraphQL */ `
  fragment TimelinePage on PullRequestTimelineItemsConnection {
    pageInfo {
      hasPreviousPage
      startCursor
    }
    nodes {
      __typename
      ...LabelEvent
      ...Removal
      ... on AssignedEvent {
        createdAt
        assignee {
          ... on User {
            login
          }
        }
      }
      ... on UnassignedEvent {
        createdAt
        assignee {
          ... on User {
            login
          }
        }
      }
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
  ${LABEL_EVENT}
  ${REMOVAL}
`;

const EARLIER_REVIEWS = /* GraphQL */ `
  query EarlierReviews($owner: String!, $repo: String!, $number: Int!, $before: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        page: reviews(last: 100, before: $before) {
          ...ReviewPage
        }
      }
    }
  }
  ${REVIEW_PAGE}
`;

const EARLIER_COMMITS = /* GraphQL */ `
  query EarlierCommits($owner: String!, $repo: String!, $number: Int!, $before: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        page: commits(last: 100, before: $before) {
          ...CommitPage
        }
      }
    }
  }
  ${COMMIT_PAGE}
`;

const EARLIER_EVENTS = /* GraphQL */ `
  query EarlierEvents($owner: String!, $repo: String!, $number: Int!, $before: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        page: timelineItems(
          last: 100
          before: $before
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
    }
  }
  ${TIMELINE_PAGE}
`;

interface EarlierPage<Page> {
  repository: { pullRequest: { page: Page } | null } | null;
}

interface History {
  reviews: ReviewPageFragment;
  commits: CommitPageFragment;
  timeline: TimelinePageFragment;
}

/** Each list as one long page. One that still has a previous page was too long to read whole. */
export async function readHistory(github: GitHub, item: Item, newest: History): Promise<History> {
  const readOn = <Page extends Backward>(page: Page, document: string): Promise<Page> =>
    withEarlierPages(page, async (before) => {
      const variables = { ...itemVariables(item), before };
      const { repository } = await github.query<EarlierPage<Page>>(document, variables);
      return present(repository?.pullRequest, 'the pull request').page;
    });
  return {
    reviews: await readOn(newest.reviews, EARLIER_REVIEWS),
    commits: await readOn(newest.commits, EARLIER_COMMITS),
    timeline: await readOn(newest.timeline, EARLIER_EVENTS),
  };
}

export function reviewsOf(page: ReviewPageFragment): Review[] {
  return nodesOf(page, 'the reviews').flatMap((review) => {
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

/** The users who are assigned, earliest first. The timeline is read anyway, and the list itself would cost points. */
export function assigneesOf(timeline: TimelinePageFragment): Login[] {
  const assigned = new Set<Login>();
  for (const event of nodesOf(timeline, 'the timeline')) {
    if (!('assignee' in event) || !event.assignee || !('login' in event.assignee)) continue;
    if (event.__typename === 'AssignedEvent') assigned.add(event.assignee.login);
    else assigned.delete(event.assignee.login);
  }
  return [...assigned];
}

/** If the timeline is cut and shows no such event, gives the time of its first event: the latest that one could be. */
export function lastEventAt(timeline: TimelinePageFragment, types: string[]): Instant | null {
  const events = nodesOf<{ __typename: string; createdAt?: string }>(timeline, 'the timeline');
  const bound = timeline.pageInfo.hasPreviousPage ? events[0] : undefined;
  const event = events.findLast(({ __typename }) => types.includes(__typename)) ?? bound;
  return event ? Date.parse(present(event.createdAt, "an event's time")) : null;
}
