import type { Comment } from '../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../model/item.js';
import type { Instant } from '../model/time.js';
import { ACCOUNT, loginOf } from './account.js';
import { nodesOf, present } from './batch.js';
import type { GitHub, Writer } from './client.js';
import { GitHubError, isFailure } from './failure.js';
import type { CommentPageFragment, CommentsQuery } from './generated/comments.js';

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
