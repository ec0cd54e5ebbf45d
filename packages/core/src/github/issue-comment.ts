import type { Login } from '../model/account.js';
import { ownerAndRepo, type Item, type Repository } from '../model/item.js';
import type { Instant } from '../model/time.js';
import { ACCOUNT, loginOf } from './account.js';
import { present } from './batch.js';
import type { GitHub } from './client.js';
import type { CommentByIdQuery } from './generated/issue-comment.js';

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
