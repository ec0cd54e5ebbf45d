import { restLoginOf } from '../../model/account.js';
import { remarkOf, type Comment, type Remark } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { timestamp, type Instant } from '../../model/time.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemField, itemVariables, readBatched, type ItemNode } from '../client/batch.js';
import { issueParameters, type GitHub, type Writer } from '../client/client.js';
import { GitHubError, isFailure, nullIfPartial, present } from '../client/failure.js';
import { nextCursor, nodesOf, readPages } from '../client/paging.js';
import type {
  CommentByIdQuery,
  CommentPageFragment,
  CommentsQuery,
  NewestCommentsFragment,
  OldestCommentsQuery,
  TextFragment,
  ThreadLengthFragment,
} from '../generated/graphql.js';

/** A description, a comment, a review and a review comment all have these, and an id and a URL beside them. */
export const TEXT = /* GraphQL */ `
  fragment Text on Comment {
    body
    createdAt
    lastEditedAt
    author {
      ...Account
    }
    editor {
      ...Account
    }
  }
  ${ACCOUNT}
`;

export function commentOf(node: TextFragment & { fullDatabaseId: string | null; url: string }): Comment {
  return {
    id: Number(present(node.fullDatabaseId, "a comment's id")),
    author: loginOf(node.author),
    body: node.body,
    createdAt: Date.parse(node.createdAt),
    edit: node.lastEditedAt ? { by: loginOf(node.editor), at: Date.parse(node.lastEditedAt) } : null,
    url: node.url,
  };
}

/** A review's text, as of when it was submitted. A pending review has said nothing yet. */
export function submittedRemarkOf(
  review: Parameters<typeof commentOf>[0] & { submittedAt: string | null },
): Remark | [] {
  return review.submittedAt === null
    ? []
    : { ...remarkOf('pullrequestreview-', commentOf(review)), at: Date.parse(review.submittedAt) };
}

export const COMMENT_PAGE = /* GraphQL */ `
  fragment CommentPage on IssueCommentConnection {
    pageInfo {
      hasPreviousPage
      startCursor
    }
    nodes {
      ...Text
      fullDatabaseId
      url
    }
  }
  ${TEXT}
`;

export function commentsOf(page: CommentPageFragment): Comment[] {
  return nodesOf(page, 'the comments').map(commentOf);
}

export function olderCursor({ pageInfo }: CommentPageFragment): string | null {
  return pageInfo.hasPreviousPage ? present(pageInfo.startCursor, 'the older comments') : null;
}

/** All of an item's comments, oldest first, given the newest page of them. */
export async function allCommentsOf(
  github: GitHub,
  item: Item,
  newest: CommentPageFragment,
): Promise<Comment[]> {
  const before = olderCursor(newest);
  return [...(before ? await readComments(github, item, { before }) : []), ...commentsOf(newest)];
}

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
`;

/** GitHub ends a thread at 2,500 comments. */
const MAX_PAGES = 25;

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
  const newestFirst = await readPages(
    async (cursor) => {
      const variables = { ...itemVariables(item), before: cursor ?? before };
      const { repository } = await github.query<CommentsQuery>(COMMENTS, variables);
      const page = present(repository?.issueOrPullRequest, 'the thread').comments;
      const comments = commentsOf(page);
      const recent = comments.filter(({ createdAt }) => createdAt >= since);
      return { entries: recent.reverse(), next: recent.length < comments.length ? null : olderCursor(page) };
    },
    { pages: maxPages, exceeded: `there are more than ${maxPages * 100} comments` },
  );
  return newestFirst.reverse();
}

export const NEWEST_COMMENTS = /* GraphQL */ `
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
`;

/** All the comments of many items, each thread oldest first. */
export function readThreads<T extends Item>(
  github: GitHub,
  items: readonly T[],
): Promise<Map<T, Known<Comment[]>>> {
  return readBatched(github, items, {
    name: 'Threads',
    size: 100,
    fragments: NEWEST_COMMENTS,
    field: itemField('issueOrPullRequest', 'NewestComments'),
    fact: (node: ItemNode<NewestCommentsFragment>, item) =>
      allCommentsOf(github, item, present(node.item, 'the thread').comments),
  });
}

export type ListedComment = Pick<Comment, 'id' | 'author' | 'body' | 'createdAt'> & Pick<Item, 'number'>;

/** What was posted after a time on any item of a repository, open or not. `null` past a thousand. */
export async function listRecentComments(
  github: GitHub,
  repository: Repository,
  after: Instant,
): Promise<ListedComment[] | null> {
  const parameters = { ...ownerAndRepo(repository), since: timestamp(after) };
  const changed = await nullIfPartial(
    github.list('GET /repos/{owner}/{repo}/issues/comments', parameters, (page) =>
      page.map(({ id, user, body = '', created_at, issue_url }) => ({
        id: Number(id),
        author: restLoginOf(user),
        body,
        createdAt: Date.parse(created_at),
        number: Number(issue_url.split('/').at(-1)),
      })),
    ),
  );
  // GitHub goes by the last edit.
  return changed?.filter(({ createdAt }) => createdAt > after) ?? null;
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
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  }
  ${COMMENT_PAGE}
`;

/** The oldest comment on an issue that passes a test. One near the top costs one request, however long the thread. */
export async function findFirstComment(
  github: GitHub,
  item: Item,
  wanted: (comment: Comment) => boolean,
): Promise<Comment | undefined> {
  const [first] = await readPages(async (after) => {
    const answer = await github.query<OldestCommentsQuery>(OLDEST_COMMENTS, {
      ...itemVariables(item),
      after,
    });
    const page = present(answer.repository?.issue, 'the issue').comments;
    const entries = commentsOf(page).filter(wanted);
    return { entries, next: entries.length > 0 ? null : nextCursor(page) };
  });
  return first;
}

const COMMENT_BY_ID = /* GraphQL */ `
  query CommentById($id: ID!) {
    node(id: $id) {
      __typename
      ... on IssueComment {
        ...Text
        fullDatabaseId
        url
      }
    }
  }
  ${TEXT}
`;

/** One comment by its id, and the item that it is on. `null` if the repository has no such comment. */
export async function readIssueComment(
  github: GitHub,
  repository: Repository,
  id: number,
): Promise<(Comment & { item: Item }) | null> {
  const parameters = { ...ownerAndRepo(repository), comment_id: id };
  const found = await github.find('GET /repos/{owner}/{repo}/issues/comments/{comment_id}', parameters);
  if (!found) return null;
  // REST's times are whole seconds, so they hide an edit made in the comment's first second.
  const { node } = await github.query<CommentByIdQuery>(COMMENT_BY_ID, { id: found.node_id });
  const comment = commentOf(present(node?.__typename === 'IssueComment' ? node : null, 'the comment'));
  const update =
    found.updated_at === found.created_at ? null : { by: null, at: Date.parse(found.updated_at) };
  const number = Number(found.issue_url.split('/').at(-1));
  return { ...comment, edit: comment.edit ?? update, item: { repository, number } };
}

export async function postComment(
  writer: Writer,
  item: Item,
  body: string,
): Promise<{ id: number; url: string }> {
  const parameters = { ...issueParameters(item), body };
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

export async function deleteComment(writer: Writer, repository: Repository, id: number): Promise<void> {
  const parameters = { ...ownerAndRepo(repository), comment_id: id };
  await writer.send('DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}', parameters);
}
