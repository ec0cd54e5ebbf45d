import type { Remark } from '../model/issue.js';
import { ownerAndRepo, type Item } from '../model/item.js';
import { ACCOUNT, isEditedByOther, loginOf } from './account.js';
import { nodesOf, present } from './batch.js';
import type { GitHub } from './client.js';
import { GitHubError } from './failure.js';
import type { ReviewRemarksQuery, SaidFragment } from './generated/remarks.js';

const REVIEW_REMARKS = /* GraphQL */ `
  query ReviewRemarks($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        reviews(first: 100) {
          pageInfo {
            hasNextPage
          }
          nodes {
            ...Said
            fullDatabaseId
            url
            submittedAt
            comments(first: 100) {
              pageInfo {
                hasNextPage
              }
              nodes {
                ...Said
                fullDatabaseId
                url
              }
            }
          }
        }
      }
    }
  }
  fragment Said on Comment {
    body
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

/** The text of a pull request's submitted reviews and of their comments on the diff. */
export async function readReviewRemarks(github: GitHub, item: Item): Promise<Remark[]> {
  const variables = { ...ownerAndRepo(item.repository), number: item.number };
  const { repository } = await github.query<ReviewRemarksQuery>(REVIEW_REMARKS, variables);
  const page = present(repository?.pullRequest?.reviews, 'the reviews');
  const reviews = nodesOf(page, 'the reviews');
  if (page.pageInfo.hasNextPage || reviews.some(({ comments }) => comments.pageInfo.hasNextPage)) {
    throw new GitHubError('partial', 'there are too many reviews or review comments to read whole');
  }
  return reviews.flatMap(({ submittedAt, comments, ...review }) => {
    if (submittedAt === null) return [];
    const at = Date.parse(submittedAt);
    const onDiff = nodesOf(comments, 'the review comments').map((node) => remarkOf('discussion_r', node, at));
    return [remarkOf('pullrequestreview-', review, at), ...onDiff];
  });
}

function remarkOf(
  prefix: string,
  node: SaidFragment & { fullDatabaseId: string | null; url: string },
  at: number,
): Remark {
  const author = loginOf(node.author);
  return {
    key: prefix + present(node.fullDatabaseId, "a remark's id"),
    author,
    body: node.body,
    at,
    editedByOther: isEditedByOther(node),
    url: node.url,
  };
}
