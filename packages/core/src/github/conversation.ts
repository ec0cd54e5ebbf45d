import { isApp, type Login } from '../model/account.js';
import type { Conversation, Issue } from '../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../model/item.js';
import { ACCOUNT, loginOf } from './account.js';
import { nodesOf, present } from './batch.js';
import type { GitHub, Variables } from './client.js';
import { readComments } from './comments.js';
import { GitHubError } from './failure.js';
import type { ContributorsFragment, IssueContributorsQuery } from './generated/conversation.js';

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
