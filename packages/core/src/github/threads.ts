import type { Comment } from '../model/issue.js';
import type { Item } from '../model/item.js';
import type { Known } from '../model/known.js';
import { ACCOUNT } from './account.js';
import { itemField, present, readBatched, type ItemNode } from './batch.js';
import type { GitHub } from './client.js';
import { COMMENT_PAGE, commentsOf, readComments } from './comments.js';
import type { NewestCommentsFragment, ThreadLengthFragment } from './generated/threads.js';

const NEWEST_COMMENTS = /* GraphQL */ `
  fragment NewestComments on IssueOrPullRequest {
    ... on Issue {
      comments(last: 100) {
        ...CommentPage
      }
    }
    ... on PullRequest {
      comments(last: 100) {
        ...CommentPage
      }
    }
  }
  ${COMMENT_PAGE}
  ${ACCOUNT}
`;

/** All the comments of many items, each thread oldest first. */
export function readThreads<T extends Item>(
  github: GitHub,
  items: readonly T[],
): Promise<Map<T, Known<Comment[]>>> {
  return readBatched(github, items, {
    name: 'Threads',
    size: 25,
    fragments: NEWEST_COMMENTS,
    field: itemField('issueOrPullRequest', 'NewestComments'),
    fact: async (node: ItemNode<NewestCommentsFragment>, item) => {
      const page = present(node.item, 'the thread').comments;
      const { hasPreviousPage, startCursor } = page.pageInfo;
      const older = hasPreviousPage ? await readComments(github, item, { before: startCursor }) : [];
      return [...older, ...commentsOf(page)];
    },
  });
}

const THREAD_LENGTH = /* GraphQL */ `
  fragment ThreadLength on Issue {
    comments {
      totalCount
    }
  }
`;

/** How many comments each issue has. */
export function countComments<T extends Item>(
  github: GitHub,
  issues: readonly T[],
): Promise<Map<T, Known<number>>> {
  return readBatched(github, issues, {
    name: 'ThreadLengths',
    size: 100,
    fragments: THREAD_LENGTH,
    field: itemField('issue', 'ThreadLength'),
    fact: (node: ItemNode<ThreadLengthFragment>) => present(node.item, 'the issue').comments.totalCount,
  });
}
