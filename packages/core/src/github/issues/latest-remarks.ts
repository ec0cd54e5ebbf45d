/** What was said lately in whole repositories. GitHub's search shows a comment late and ignores a slash, so this lists. */
import { remarkOfComment, type Comment, type IssueSummary, type Remark } from '../../model/issue.js';
import type { Item, Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { DAY, timestamp, type Instant } from '../../model/time.js';
import { readBatchedLists } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present } from '../client/failure.js';
import { nextCursor, nodesOf } from '../client/paging.js';
import type { LatestOnIssuesFragment, LatestOnPullRequestsFragment } from '../generated/graphql.js';
import { COMMENT_PAGE, commentsOf, submittedRemarkOf } from './comments.js';

export interface LatestRemarks extends Item, Pick<IssueSummary, 'isPrivate' | 'updatedAt'> {
  comments: Comment[];
  /** Those comments, and the text of its last reviews. */
  remarks: Remark[];
  /** More was said in the time asked for than is here. */
  isCut: boolean;
}

const LATEST_ON_ISSUES = /* GraphQL */ `
  fragment LatestOnIssues on IssueConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      number
      updatedAt
      repository {
        isPrivate
      }
      comments(last: 25) {
        ...CommentPage
      }
    }
  }
  ${COMMENT_PAGE}
`;

const LATEST_ON_PULL_REQUESTS = /* GraphQL */ `
  fragment LatestOnPullRequests on PullRequestConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      number
      updatedAt
      repository {
        isPrivate
      }
      comments(last: 25) {
        ...CommentPage
      }
      reviews(last: 25) {
        pageInfo {
          hasPreviousPage
        }
        nodes {
          ...Text
          fullDatabaseId
          url
          submittedAt
        }
      }
    }
  }
`;

type Latest = LatestOnIssuesFragment | LatestOnPullRequestsFragment;

/** Small, as GitHub's price goes by the size asked for, and most repositories have few recent changes. */
const FIRST_PAGE = 20;
const LATER_PAGE = 60;
/** Issues can be filtered by time, so a quiet repository's old comments are not fetched in every pass. */
const OLDER_ISSUES = 7 * DAY;
/** Of a repository's issues, and of its pull requests. */
export const MOST_LATEST = 200;

export interface RepositoryList {
  repository: Repository;
  list: 'issues' | 'pullRequests';
}

/**
 * The items that changed since a time, open or not and newest first, with whatever older ones fill the last page. One
 * request reads the first page of 25 repositories.
 */
export function listLatestRemarks(
  github: GitHub,
  repositories: readonly Repository[],
  since: Instant,
): Promise<Map<RepositoryList, Known<LatestRemarks[]>>> {
  const lists = repositories.flatMap((repository): RepositoryList[] => [
    { repository, list: 'issues' },
    { repository, list: 'pullRequests' },
  ]);
  return readBatchedLists(github, lists, {
    name: 'LatestRemarks',
    size: 50,
    fragments: `${LATEST_ON_ISSUES}${LATEST_ON_PULL_REQUESTS}`,
    field({ key, after }, declare) {
      const page = `first: ${after ? LATER_PAGE : FIRST_PAGE}, after: ${declare('String', after)}`;
      const newest = `${page}, orderBy: { field: UPDATED_AT, direction: DESC }`;
      if (key.list === 'pullRequests') return `latest: pullRequests(${newest}) { ...LatestOnPullRequests }`;
      const filter = declare('IssueFilters', { since: timestamp(since - OLDER_ISSUES) });
      return `latest: issues(${newest}, filterBy: ${filter}) { ...LatestOnIssues }`;
    },
    page({ latest }: { latest: Latest }, { repository }, count) {
      const entries = latestOf(repository, latest, since);
      const isDone =
        count + entries.length >= MOST_LATEST || entries.some(({ updatedAt }) => updatedAt < since);
      return { entries, next: isDone ? null : nextCursor(latest) };
    },
    most: MOST_LATEST,
    exceeded: 'GitHub did not end the list',
  });
}

function latestOf(repository: Repository, page: Latest, since: Instant): LatestRemarks[] {
  return nodesOf<NonNullable<NonNullable<Latest['nodes']>[number]>>(page, 'the items').map((node) => {
    const comments = commentsOf(node.comments);
    const reviewPage = 'reviews' in node ? present(node.reviews, 'the reviews') : undefined;
    const reviews = (reviewPage ? nodesOf(reviewPage, 'the reviews') : []).flatMap(submittedRemarkOf);
    const hidesComments = node.comments.pageInfo.hasPreviousPage && (comments[0]?.createdAt ?? 0) >= since;
    const hidesReviews = reviewPage?.pageInfo.hasPreviousPage === true && (reviews[0]?.at ?? 0) >= since;
    return {
      repository,
      number: node.number,
      isPrivate: node.repository.isPrivate,
      updatedAt: Date.parse(node.updatedAt),
      comments,
      remarks: [...comments.map(remarkOfComment), ...reviews],
      isCut: hidesComments || hidesReviews,
    };
  });
}
