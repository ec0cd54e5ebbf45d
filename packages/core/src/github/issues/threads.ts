import type { Login } from '../../model/account.js';
import {
  remarkOf,
  remarkOfComment,
  type Conversation,
  type Issue,
  type Remark,
  type Thread,
} from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemVariables } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, nullIfMissing, present } from '../client/failure.js';
import { nodesOf, pageOf, readPages } from '../client/paging.js';
import type {
  ContributorsFragment,
  IssueContributorsQuery,
  ReviewRemarksQuery,
  ThreadQuery,
} from '../generated/graphql.js';
import { allThreadsOf, THREAD_PAGE } from '../pulls/review-threads.js';
import { canWrite } from '../repositories/access.js';
import { allCommentsOf, commentOf, NEWEST_COMMENTS, readComments, submittedRemarkOf } from './comments.js';
import { issueSummaryOf, SUMMARY } from './issues.js';
import { labelledOf, LABELS_WITH_HISTORY } from './labels.js';

const THREAD = /* GraphQL */ `
  query Thread($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      issueOrPullRequest(number: $number) {
        ...Summary
        ...LabelsWithHistory
        ...Text
        ...NewestComments
        ... on Assignable {
          assignees(first: 10) {
            nodes {
              login
            }
          }
        }
        ... on Issue {
          fullDatabaseId
        }
        ... on PullRequest {
          fullDatabaseId
          headRefOid
          headRefName
          reviews {
            totalCount
          }
        }
      }
    }
  }
  ${SUMMARY}
  ${LABELS_WITH_HISTORY}
  ${NEWEST_COMMENTS}
`;

/** All that was said on an issue or a pull request. `null` if there is none that the token can see. */
export async function readThread(github: GitHub, item: Item): Promise<Thread | null> {
  const answer = await nullIfMissing(github.query<ThreadQuery>(THREAD, itemVariables(item)));
  if (!answer) return null;
  const node = present(answer.repository?.issueOrPullRequest, 'the thread');
  const pullRequest = node.__typename === 'PullRequest' ? node : undefined;
  const comments = await allCommentsOf(github, item, node.comments);
  const isReviewed = pullRequest && pullRequest.reviews?.totalCount !== 0;
  const reviewRemarks = isReviewed ? await readReviewRemarks(github, item) : [];
  return {
    ...issueSummaryOf(node),
    ...(await labelledOf(github, item, node)),
    pullRequest: pullRequest && { head: pullRequest.headRefOid, branch: pullRequest.headRefName },
    assignees: nodesOf(node.assignees, 'the assignees').map(({ login }) => login),
    opening: remarkOf('issue-', commentOf(node)),
    remarks: [...comments.map(remarkOfComment), ...reviewRemarks].sort((a, b) => a.at - b.at),
    comments,
  };
}

const REVIEW_REMARKS = /* GraphQL */ `
  query ReviewRemarks($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        reviews(first: 100, after: $after) {
          pageInfo {
            hasNextPage
            endCursor
          }
          nodes {
            ...Text
            fullDatabaseId
            url
            submittedAt
          }
        }
        reviewThreads(first: 100) {
          ...ThreadPage
        }
      }
    }
  }
  ${THREAD_PAGE}
`;

const REVIEW_LIMIT = { pages: 10, exceeded: 'there are too many reviews to read whole' };

/** The text of a pull request's submitted reviews and of their comments on the diff. */
export async function readReviewRemarks(github: GitHub, item: Item): Promise<Remark[]> {
  const readPage = async (after: string | null): Promise<RemarksPage> => {
    const { repository } = await github.query<ReviewRemarksQuery>(REVIEW_REMARKS, {
      ...itemVariables(item),
      after,
    });
    return present(repository?.pullRequest, 'the pull request');
  };
  const first = await readPage(null);
  const reviews = await readPages(
    async (after) =>
      pageOf(present((after ? await readPage(after) : first).reviews, 'the reviews'), 'the reviews'),
    REVIEW_LIMIT,
  );
  const threads = await allThreadsOf(github, item, first.reviewThreads);
  const texts = reviews.flatMap(submittedRemarkOf);
  return [...texts, ...threads.flatMap(({ comments }) => comments)];
}

type RemarksPage = NonNullable<NonNullable<ReviewRemarksQuery['repository']>['pullRequest']>;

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
  // Comments are read first, so that the author of each is among the contributors, even if more arrive meanwhile.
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

async function readContributors(github: GitHub, item: Item): Promise<(Login | null)[]> {
  const logins = await readPages(
    async (after) => {
      const variables = { ...itemVariables(item), after };
      const { repository } = await github.query<IssueContributorsQuery>(ISSUE_CONTRIBUTORS, variables);
      const issue = present(repository?.issue, 'the issue');
      const { entries, next } = pageOf(issue.comments, 'the comments');
      return { entries: [issue, ...entries].flatMap(contributorsOf), next };
    },
    { pages: MAX_COMMENT_PAGES, exceeded: `there are more than ${MAX_COMMENT_PAGES * 100} comments` },
  );
  return [...new Set(logins)];
}

function contributorsOf({ author, userContentEdits: edits }: ContributorsFragment): (Login | null)[] {
  if (edits?.pageInfo.hasNextPage) throw new GitHubError('partial', 'a text has more than 100 edits');
  return [author, ...nodesOf(edits, 'the edits').map(({ editor }) => editor)].map(loginOf);
}
