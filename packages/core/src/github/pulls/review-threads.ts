/** The one reader of what was said on a pull request's diff. */
import { remarkOf } from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ListedPullRequest } from '../../model/pull-request.js';
import type { ReviewThread, ThreadComment } from '../../model/review-thread.js';
import { itemVariables, nodeField, readBatched } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present, whole } from '../client/failure.js';
import { pageOf, readPages } from '../client/paging.js';
import type {
  FirstThreadsFragment,
  LaterThreadCommentsQuery,
  LaterThreadsQuery,
  ThreadCommentPageFragment,
  ThreadPageFragment,
} from '../generated/graphql.js';
import { commentOf, TEXT } from '../issues/comments.js';

const THREAD_COMMENT_PAGE = /* GraphQL */ `
  fragment ThreadCommentPage on PullRequestReviewCommentConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...Text
      fullDatabaseId
      url
      pullRequestReview {
        fullDatabaseId
        submittedAt
        authorCanPushToRepository
      }
    }
  }
  ${TEXT}
`;

export const THREAD_PAGE = /* GraphQL */ `
  fragment ThreadPage on PullRequestReviewThreadConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      id
      isResolved
      isOutdated
      path
      line
      startLine
      originalLine
      originalStartLine
      subjectType
      comments(first: 30) {
        ...ThreadCommentPage
      }
    }
  }
  ${THREAD_COMMENT_PAGE}
`;

// Each thread that is asked for costs a hundredth of a point, whether or not it exists.
const FIRST_THREADS = /* GraphQL */ `
  fragment FirstThreads on PullRequest {
    reviewThreads(first: 30) {
      ...ThreadPage
    }
  }
  ${THREAD_PAGE}
`;

const LATER_THREADS = /* GraphQL */ `
  query LaterThreads($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        reviewThreads(first: 100, after: $after) {
          ...ThreadPage
        }
      }
    }
  }
  ${THREAD_PAGE}
`;

const LATER_COMMENTS = /* GraphQL */ `
  query LaterThreadComments($thread: ID!, $after: String) {
    node(id: $thread) {
      __typename
      ... on PullRequestReviewThread {
        comments(first: 100, after: $after) {
          ...ThreadCommentPage
        }
      }
    }
  }
  ${THREAD_COMMENT_PAGE}
`;

type Identified = Pick<ListedPullRequest, 'id' | keyof Item>;

/** Every thread of each pull request, oldest first. */
export function readReviewThreads<T extends Identified>(
  github: GitHub,
  prs: readonly T[],
): Promise<Map<T, Known<ReviewThread[]>>> {
  return readBatched(github, prs, {
    name: 'ReviewThreads',
    size: 100,
    fragments: FIRST_THREADS,
    field: nodeField('FirstThreads'),
    fact: ({ reviewThreads }: FirstThreadsFragment, pr) => allThreadsOf(github, pr, reviewThreads),
  });
}

export async function readThreadsOf(github: GitHub, pr: Identified): Promise<ReviewThread[]> {
  return whole((await readReviewThreads(github, [pr])).get(pr));
}

/** All of a pull request's threads, given the first page of them. */
export async function allThreadsOf(
  github: GitHub,
  item: Item,
  first: ThreadPageFragment,
): Promise<ReviewThread[]> {
  const readAfter = async (after: string): Promise<ThreadPageFragment> => {
    const { repository } = await github.query<LaterThreadsQuery>(LATER_THREADS, {
      ...itemVariables(item),
      after,
    });
    return present(repository?.pullRequest, 'the pull request').reviewThreads;
  };
  const nodes = await readPages(async (after) =>
    pageOf(after ? await readAfter(after) : first, 'the review threads'),
  );
  const threads: ReviewThread[] = [];
  for (const node of nodes) {
    const comments = (await readComments(github, node))
      .flatMap((comment) => threadCommentOf(comment, node))
      .sort((a, b) => a.at - b.at);
    if (comments[0])
      threads.push({ id: node.id, url: comments[0].url, isResolved: node.isResolved, comments });
  }
  return threads;
}

type ThreadNode = NonNullable<NonNullable<ThreadPageFragment['nodes']>[number]>;
type CommentNode = NonNullable<NonNullable<ThreadCommentPageFragment['nodes']>[number]>;

function readComments(github: GitHub, { id: thread, comments: first }: ThreadNode): Promise<CommentNode[]> {
  const readAfter = async (after: string): Promise<ThreadCommentPageFragment> => {
    const { node } = await github.query<LaterThreadCommentsQuery>(LATER_COMMENTS, { thread, after });
    return present(node?.__typename === 'PullRequestReviewThread' ? node : null, 'the thread').comments;
  };
  return readPages(async (after) => pageOf(after ? await readAfter(after) : first, "a thread's comments"));
}

/** None for a comment that is still pending. */
function threadCommentOf(
  { pullRequestReview: review, ...node }: CommentNode,
  thread: ThreadNode,
): ThreadComment[] {
  if (review?.submittedAt === null) return [];
  const { path, isOutdated: outdated, subjectType } = thread;
  const [start, end] =
    thread.line === null ? [thread.originalStartLine, thread.originalLine] : [thread.startLine, thread.line];
  const lines = subjectType === 'FILE' ? { line: null, endLine: null } : { line: start ?? end, endLine: end };
  return [
    {
      ...remarkOf('discussion_r', commentOf(node)),
      // A comment that was imported, or is older than reviews, belongs to none.
      at: Date.parse(review?.submittedAt ?? node.createdAt),
      authorCanPush: review?.authorCanPushToRepository ?? false,
      onDiff: { path, ...lines, outdated, review: Number(review?.fullDatabaseId ?? 0) },
    },
  ];
}
