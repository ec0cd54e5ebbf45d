import { remarkOfComment, type Thread } from '../model/issue.js';
import { ownerAndRepo, type Item } from '../model/item.js';
import { ACCOUNT, isEditedByOther, loginOf } from './account.js';
import { nodesOf, present } from './batch.js';
import type { GitHub } from './client.js';
import { COMMENT_PAGE, commentsOf, readComments } from './comments.js';
import { GitHubError, isFailure } from './failure.js';
import type { ThreadPullRequestFragment, ThreadQuery } from './generated/whole-thread.js';
import { readReviewRemarks } from './remarks.js';

const THREAD = /* GraphQL */ `
  query Thread($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      nameWithOwner
      isPrivate
      issueOrPullRequest(number: $number) {
        __typename
        ... on Comment {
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
        ... on Issue {
          fullDatabaseId
          url
          closed
          comments(last: 100) {
            ...CommentPage
          }
        }
        ...ThreadPullRequest
      }
    }
  }
  fragment ThreadPullRequest on PullRequest {
    fullDatabaseId
    url
    closed
    headRefOid
    headRefName
    comments(last: 100) {
      ...CommentPage
    }
    labels(first: 100) {
      totalCount
      nodes {
        name
      }
    }
    reviews {
      totalCount
    }
  }
  ${COMMENT_PAGE}
  ${ACCOUNT}
`;

/** All that was said on an issue or a pull request. `null` if there is none that the token can see. */
export async function readThread(github: GitHub, item: Item): Promise<Thread | null> {
  const variables = { ...ownerAndRepo(item.repository), number: item.number };
  const answer = await github.query<ThreadQuery>(THREAD, variables).catch((thrown: unknown) => {
    if (isFailure(thrown, 'refused', 404)) return null;
    throw thrown;
  });
  if (!answer) return null;
  const repository = present(answer.repository, 'the repository');
  const node = present(repository.issueOrPullRequest, 'the thread');
  const pullRequest = node.__typename === 'PullRequest' ? node : undefined;

  const { hasPreviousPage, startCursor: before } = node.comments.pageInfo;
  const earlier = hasPreviousPage ? await readComments(github, item, { before }) : [];
  const comments = [...earlier, ...commentsOf(node.comments)];
  const isReviewed = pullRequest && pullRequest.reviews?.totalCount !== 0;
  const reviewRemarks = isReviewed ? await readReviewRemarks(github, item) : [];
  const author = loginOf(node.author);
  return {
    repository: repository.nameWithOwner,
    number: item.number,
    url: node.url,
    isPrivate: repository.isPrivate,
    isOpen: !node.closed,
    author,
    pullRequest: pullRequest && headOf(pullRequest),
    opening: {
      key: `issue-${present(node.fullDatabaseId, "the thread's id")}`,
      author,
      body: node.body,
      at: Date.parse(node.createdAt),
      editedByOther: isEditedByOther(node),
      url: node.url,
    },
    remarks: [...comments.map(remarkOfComment), ...reviewRemarks].sort((a, b) => a.at - b.at),
    comments,
  };
}

function headOf({ headRefOid, headRefName, labels }: ThreadPullRequestFragment): Thread['pullRequest'] {
  const names = nodesOf(labels, 'the labels').map(({ name }) => name);
  if (labels?.totalCount !== names.length) throw new GitHubError('partial', 'it has too many labels to read');
  return { head: headRefOid, branch: headRefName, labels: names };
}
