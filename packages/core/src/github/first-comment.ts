import type { Comment } from '../model/issue.js';
import { ownerAndRepo, type Item } from '../model/item.js';
import { ACCOUNT } from './account.js';
import { present } from './batch.js';
import type { GitHub } from './client.js';
import { COMMENT_PAGE, commentsOf } from './comments.js';
import type { OldestCommentsQuery } from './generated/first-comment.js';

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
