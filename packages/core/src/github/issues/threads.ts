import { isApp, type Login } from '../../model/account.js';
import {
  remarkOfComment,
  type Conversation,
  type Issue,
  type Remark,
  type Thread,
} from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import { ACCOUNT, isEditedByOther, loginOf } from '../client/accounts.js';
import { nodesOf, present } from '../client/batch.js';
import type { GitHub, Variables } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';
import type {
  ContributorsFragment,
  IssueContributorsQuery,
  ReviewRemarksQuery,
  SaidFragment,
  ThreadPullRequestFragment,
  ThreadQuery,
} from '../generated/graphql.js';
import { COMMENT_PAGE, commentsOf, readComments } from './comments.js';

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

const ISSUE_CONTRIBUTORS = /* GraphQL */ `
  query IssueContributors($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      issue(number: $number) {
        ...Contributors
        comments(first: 100, after: $after) {
          pageInfo {
            hasNextPage
            endCursor
          }
          nodes {
            ...Contributors
          }
        }
      }
    }
  }
  fragment Contributors on Comment {
    author {
      ...Account
    }
    userContentEdits(first: 100) {
      pageInfo {
        hasNextPage
      }
      nodes {
        editor {
          ...Account
        }
      }
    }
  }
  ${ACCOUNT}
`;

const MAX_COMMENT_PAGES = 10;
/** Each costs a request. */
const MAX_CONTRIBUTORS = 30;

/** An issue's comments, with who wrote or edited its text and whether they can write. Not for a pull request. */
export async function readConversation(github: GitHub, issue: Issue): Promise<Conversation> {
  // Comments first: one that arrives between the two reads then adds an author, and never goes unaccounted for.
  const comments = await readComments(github, issue, { maxPages: MAX_COMMENT_PAGES });
  const logins = await readContributors(github, issue);
  if (logins.length > MAX_CONTRIBUTORS) {
    throw new GitHubError('partial', `more than ${MAX_CONTRIBUTORS} accounts wrote in it`);
  }
  const contributors: Conversation['contributors'] = [];
  for (const login of logins) {
    contributors.push({ login, canWrite: await canWrite(github, issue.repository, login) });
  }
  return { issue, comments, contributors };
}

/** Whether this is a user who can push. An App and a deleted account are no such user. */
export async function canWrite(
  github: GitHub,
  repository: Repository,
  login: Login | null,
): Promise<boolean> {
  if (login === null || isApp(login)) return false;
  const access = await github.find('GET /repos/{owner}/{repo}/collaborators/{username}/permission', {
    ...ownerAndRepo(repository),
    username: login,
  });
  return ['admin', 'maintain', 'write'].includes(access?.permission ?? 'none');
}

async function readContributors(github: GitHub, item: Item): Promise<(Login | null)[]> {
  const logins = new Set<Login | null>();
  let after: string | null = null;
  for (let pages = 0; pages < MAX_COMMENT_PAGES; pages++) {
    const variables: Variables = { ...ownerAndRepo(item.repository), number: item.number, after };
    const { repository }: IssueContributorsQuery = await github.query(ISSUE_CONTRIBUTORS, variables);
    const issue = present(repository?.issue, 'the issue');
    const texts = [issue, ...nodesOf(issue.comments, 'the comments')];
    for (const login of texts.flatMap(contributorsOf)) logins.add(login);
    if (!issue.comments.pageInfo.hasNextPage) return [...logins];
    after = issue.comments.pageInfo.endCursor;
  }
  throw new GitHubError('partial', `there are more than ${MAX_COMMENT_PAGES * 100} comments`);
}

function contributorsOf({ author, userContentEdits: edits }: ContributorsFragment): (Login | null)[] {
  if (edits?.pageInfo.hasNextPage) throw new GitHubError('partial', 'a text has more than 100 edits');
  return [author, ...nodesOf(edits, 'the edits').map(({ editor }) => editor)].map(loginOf);
}
