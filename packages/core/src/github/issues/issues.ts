import type { Login } from '../../model/account.js';
import type { Issue, IssueEvent } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import { ACCOUNT, loginOf, restLoginOf } from '../client/accounts.js';
import { nodesOf, present } from '../client/batch.js';
import type { GitHub, Writer } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';
import type { IssueFactsQuery, LabelNamesFragment } from '../generated/graphql.js';

const ISSUE_FACTS = /* GraphQL */ `
  query IssueFacts($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      nameWithOwner
      isPrivate
      issueOrPullRequest(number: $number) {
        __typename
        ... on Issue {
          url
          title
          body
          closed
          closedAt
          lastEditedAt
          locked
          author {
            ...Account
          }
          labels(first: 100) {
            ...LabelNames
          }
          parent {
            number
            closed
            repository {
              nameWithOwner
            }
            labels(first: 100) {
              ...LabelNames
            }
          }
        }
        ... on PullRequest {
          url
          title
          body
          closed
          merged
          closedAt
          lastEditedAt
          locked
          author {
            ...Account
          }
          labels(first: 100) {
            ...LabelNames
          }
        }
      }
    }
  }
  fragment LabelNames on LabelConnection {
    totalCount
    nodes {
      name
    }
  }
  ${ACCOUNT}
`;

/** GraphQL's integers end here, and so do GitHub's issue numbers. */
const LARGEST_NUMBER = 2 ** 31 - 1;

/** An issue or a pull request. `null` if there is none that the token can see. */
export async function readIssue(github: GitHub, item: Item): Promise<Issue | null> {
  if (item.number > LARGEST_NUMBER) return null;
  try {
    const variables = { ...ownerAndRepo(item.repository), number: item.number };
    return issueOf(item.number, await github.query<IssueFactsQuery>(ISSUE_FACTS, variables));
  } catch (thrown) {
    if (isFailure(thrown, 'refused', 404)) return null;
    throw thrown;
  }
}

function issueOf(number: number, answer: IssueFactsQuery): Issue {
  const repository = present(answer.repository, 'the repository');
  const node = present(repository.issueOrPullRequest, 'the issue');
  const isPullRequest = node.__typename === 'PullRequest';
  const parent = isPullRequest ? null : node.parent;
  const unmerged = node.closed ? 'closed' : 'open';
  return {
    repository: repository.nameWithOwner,
    number,
    isPullRequest,
    isPrivate: repository.isPrivate,
    url: node.url,
    title: node.title,
    body: node.body,
    author: loginOf(node.author),
    state: isPullRequest && node.merged ? 'merged' : unmerged,
    closedAt: node.closedAt ? Date.parse(node.closedAt) : null,
    editedAt: node.lastEditedAt ? Date.parse(node.lastEditedAt) : null,
    locked: node.locked,
    labels: labelNamesOf(node.labels),
    parent: parent && {
      repository: parent.repository.nameWithOwner,
      number: parent.number,
      open: !parent.closed,
      labels: labelNamesOf(parent.labels),
    },
  };
}

function labelNamesOf(labels: LabelNamesFragment | null): string[] {
  const names = nodesOf(labels, 'the labels').map(({ name }) => name);
  if (labels?.totalCount === names.length) return names;
  throw new GitHubError('partial', 'it has too many labels to read');
}

const CHANGES: Record<string, IssueEvent['change']> = {
  closed: 'closed',
  reopened: 'reopened',
  renamed: 'renamed',
  locked: 'locked',
  unlocked: 'unlocked',
  comment_deleted: 'comment-deleted',
};

/** What happened to an issue or a pull request, oldest first. Past a thousand events it throws. */
export function readIssueEvents(github: GitHub, item: Item): Promise<IssueEvent[]> {
  return github.list('GET /repos/{owner}/{repo}/issues/{issue_number}/events', addressOf(item), (events) =>
    events.flatMap(({ event, actor, created_at }) => {
      const change = CHANGES[event];
      if (!change) return [];
      const at = Date.parse(created_at);
      if (Number.isNaN(at)) throw new GitHubError('partial', 'GitHub gave an event with no time');
      return { change, actor: restLoginOf(actor), at };
    }),
  );
}

const ISSUE_EDIT = 'PATCH /repos/{owner}/{repo}/issues/{issue_number}';

export interface NewIssue {
  title: string;
  body: string;
  labels?: string[];
  assignees?: Login[];
}

/** GitHub drops the labels and assignees in silence where the token may not set them, so it says what stuck. */
export async function createIssue(
  writer: Writer,
  repository: Repository,
  issue: NewIssue,
): Promise<Item & { url: string; labels: string[]; assignees: Login[] }> {
  const { number, html_url, labels, assignees } = await writer.send('POST /repos/{owner}/{repo}/issues', {
    ...ownerAndRepo(repository),
    ...issue,
  });
  return {
    repository,
    number,
    url: html_url,
    labels: labels.map((label) => (typeof label === 'string' ? label : (label.name ?? ''))),
    assignees: (assignees ?? []).map(({ login }) => login),
  };
}

export async function closeIssue(
  writer: Writer,
  item: Item,
  reason: 'completed' | 'not_planned' = 'completed',
): Promise<void> {
  const change = { state: 'closed', state_reason: reason } as const;
  // After a wait, the facts that called for it would be stale.
  await writer.send(ISSUE_EDIT, { ...addressOf(item), ...change }, { waits: 0 });
}

export async function editIssue(
  writer: Writer,
  item: Item,
  change: { title?: string; body?: string },
): Promise<void> {
  await writer.send(ISSUE_EDIT, { ...addressOf(item), ...change });
}

export async function lockIssue(writer: Writer, item: Item): Promise<void> {
  await writer.send('PUT /repos/{owner}/{repo}/issues/{issue_number}/lock', {
    ...addressOf(item),
    lock_reason: 'resolved',
  });
}

function addressOf(item: Item): { owner: string; repo: string; issue_number: number } {
  return { ...ownerAndRepo(item.repository), issue_number: item.number };
}
