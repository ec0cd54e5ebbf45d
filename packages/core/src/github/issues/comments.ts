import type { Login } from '../../model/account.js';
import type { Comment } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { Instant } from '../../model/time.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemField, nodesOf, present, readBatched, type ItemNode } from '../client/batch.js';
import type { GitHub, Writer } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';
import type {
  CommentByIdQuery,
  CommentPageFragment,
  CommentsQuery,
  NewestCommentsFragment,
  OldestCommentsQuery,
  ThreadLengthFragment,
} from '../generated/graphql.js';

/** Needs `ACCOUNT` beside it. */
export const COMMENT_PAGE = /* GraphQL */ `
  fragment CommentPage on IssueCommentConnection {
    pageInfo {
      hasPreviousPage
      startCursor
    }
    nodes {
      fullDatabaseId
      author {
        ...Account
      }
      editor {
        ...Account
      }
      body
      createdAt
      lastEditedAt
      url
    }
  }
`;

const COMMENTS = /* GraphQL */ `
  query Comments($owner: String!, $repo: String!, $number: Int!, $before: String) {
    repository(owner: $owner, name: $repo) {
      issueOrPullRequest(number: $number) {
        ... on Issue {
          comments(last: 100, before: $before) {
            ...CommentPage
          }
        }
        ... on PullRequest {
          comments(last: 100, before: $before) {
            ...CommentPage
          }
        }
      }
    }
  }
  ${COMMENT_PAGE}
  ${ACCOUNT}
`;

/** GitHub ends a thread at 2,500 comments. */
const MAX_PAGES = 25;

export function commentsOf(page: CommentPageFragment): Comment[] {
  return nodesOf(page, 'the comments').map((node) => ({
    id: Number(present(node.fullDatabaseId, "a comment's id")),
    author: loginOf(node.author),
    body: node.body,
    createdAt: Date.parse(node.createdAt),
    edit: node.lastEditedAt ? { by: loginOf(node.editor), at: Date.parse(node.lastEditedAt) } : null,
    url: node.url,
  }));
}

export interface CommentWindow {
  /** Only those created from this time on. Older pages are not read. */
  since?: Instant;
  /** Only those before this cursor. */
  before?: string | null;
  maxPages?: number;
}

/** An item's comments, oldest first. It pages by cursor, so a deletion meanwhile cannot hide another comment. */
export async function readComments(
  github: GitHub,
  item: Item,
  { since = 0, before = null, maxPages = MAX_PAGES }: CommentWindow = {},
): Promise<Comment[]> {
  const comments: Comment[] = [];
  for (let pages = 0; pages < maxPages; pages++) {
    const variables = { ...ownerAndRepo(item.repository), number: item.number, before };
    const { repository } = await github.query<CommentsQuery>(COMMENTS, variables);
    const page: CommentPageFragment = present(repository?.issueOrPullRequest, 'the thread').comments;
    comments.unshift(...commentsOf(page));
    if (!page.pageInfo.hasPreviousPage || (comments[0]?.createdAt ?? since) < since) {
      return comments.filter(({ createdAt }) => createdAt >= since);
    }
    before = page.pageInfo.startCursor;
  }
  throw new GitHubError('partial', `there are more than ${maxPages * 100} comments`);
}

export async function postComment(
  writer: Writer,
  item: Item,
  body: string,
): Promise<{ id: number; url: string }> {
  const parameters = { ...ownerAndRepo(item.repository), issue_number: item.number, body };
  const { id, html_url } = await writer
    .send('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', parameters)
    .catch((thrown: unknown) => {
      if (!isLockedOut(thrown)) throw thrown;
      const advice =
        'Unlock it, or make the bot a user who can push: GitHub takes no App for a collaborator.';
      throw new GitHubError('refused', `${thrown.message} ${advice}`, 403);
    });
  return { id: Number(id), url: html_url };
}

export function isLockedOut(thrown: unknown): thrown is GitHubError {
  return isFailure(thrown, 'refused', 403) && thrown.message.includes('is locked');
}

export async function editComment(
  writer: Writer,
  repository: Repository,
  id: number,
  body: string,
): Promise<void> {
  await writer.send('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', {
    ...ownerAndRepo(repository),
    comment_id: id,
    body,
  });
}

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

const OLDEST_COMMENTS = /* GraphQL */ `
  query OldestComments($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      issue(number: $number) {
        comments(first: 100, after: $after) {
          ...CommentPage
          onward: pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  }
  ${COMMENT_PAGE}
  ${ACCOUNT}
`;

/** The oldest comment on an issue that passes a test. One near the top costs one request, however long the thread. */
export async function findFirstComment(
  github: GitHub,
  item: Item,
  wanted: (comment: Comment) => boolean,
): Promise<Comment | undefined> {
  let after: string | null = null;
  do {
    const variables = { ...ownerAndRepo(item.repository), number: item.number, after };
    const answer: OldestCommentsQuery = await github.query(OLDEST_COMMENTS, variables);
    const page = present(answer.repository?.issue, 'the issue').comments;
    const found = commentsOf(page).find(wanted);
    if (found) return found;
    after = page.onward.hasNextPage ? page.onward.endCursor : null;
  } while (after);
  return undefined;
}

export interface PlacedComment {
  item: Item;
  author: Login | null;
  body: string;
  createdAt: Instant;
  edited: boolean;
}

const COMMENT_BY_ID = /* GraphQL */ `
  query CommentById($id: ID!) {
    node(id: $id) {
      __typename
      ... on IssueComment {
        body
        lastEditedAt
        author {
          ...Account
        }
      }
    }
  }
  ${ACCOUNT}
`;

/** One comment by its id, and the item that it is on. `null` if the repository has no such comment. */
export async function readIssueComment(
  github: GitHub,
  repository: Repository,
  id: number,
): Promise<PlacedComment | null> {
  const found = await github.find('GET /repos/{owner}/{repo}/issues/comments/{comment_id}', {
    ...ownerAndRepo(repository),
    comment_id: id,
  });
  if (!found) return null;
  // REST's times are whole seconds, so they hide an edit made in the comment's first second.
  const { node } = await github.query<CommentByIdQuery>(COMMENT_BY_ID, { id: found.node_id });
  const { body, author, lastEditedAt } = present(
    node?.__typename === 'IssueComment' ? node : null,
    'the comment',
  );
  return {
    item: { repository, number: Number(found.issue_url.split('/').at(-1)) },
    author: loginOf(author),
    body,
    createdAt: Date.parse(found.created_at),
    edited: lastEditedAt !== null || found.updated_at !== found.created_at,
  };
}
