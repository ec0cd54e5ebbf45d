import { restLoginOf, type Login } from '../../model/account.js';
import type { Comment, Issue, IssueEvent, IssueSummary } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { optionalTime } from '../../model/time.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemField, itemVariables, readBatched, type ItemNode } from '../client/batch.js';
import { issueParameters, type GitHub, type Writer } from '../client/client.js';
import { GitHubError, nullIfMissing, present } from '../client/failure.js';
import type { IssueFactsQuery, SummaryFragment } from '../generated/graphql.js';
import { allCommentsOf, COMMENT_PAGE } from './comments.js';
import { labelledOf, LABELS_WITH_HISTORY, labelsOf } from './labels.js';

/** It has no connection, so it adds nothing to a query's points. */
export const SUMMARY = /* GraphQL */ `
  fragment Summary on IssueOrPullRequest {
    __typename
    ... on Comment {
      createdAt
      updatedAt
      author {
        ...Account
      }
    }
    ... on Closable {
      closed
      closedAt
    }
    ... on RepositoryNode {
      repository {
        nameWithOwner
        isPrivate
      }
    }
    ... on Issue {
      number
      title
      url
    }
    ... on PullRequest {
      number
      title
      url
      merged
    }
  }
  ${ACCOUNT}
`;

export function issueSummaryOf(node: SummaryFragment): IssueSummary {
  const isPullRequest = node.__typename === 'PullRequest';
  return {
    kind: isPullRequest ? 'pull-request' : 'issue',
    repository: node.repository.nameWithOwner,
    number: node.number,
    isPrivate: node.repository.isPrivate,
    title: node.title,
    url: node.url,
    author: loginOf(node.author),
    state: isPullRequest && node.merged ? 'merged' : node.closed ? 'closed' : 'open',
    createdAt: Date.parse(node.createdAt),
    updatedAt: Date.parse(node.updatedAt),
    closedAt: optionalTime(node.closedAt),
  };
}

const ISSUE_FACTS = /* GraphQL */ `
  query IssueFacts($owner: String!, $repo: String!, $number: Int!, $withComments: Boolean!) {
    repository(owner: $owner, name: $repo) {
      issueOrPullRequest(number: $number) {
        ...Summary
        ...LabelsWithHistory
        ... on Comment {
          body
          lastEditedAt
        }
        ... on Lockable {
          locked
        }
        ... on Issue {
          comments(last: 100) @include(if: $withComments) {
            ...CommentPage
          }
          parent {
            ...Summary
            labels(first: 100) {
              ...LabelNames
            }
          }
        }
      }
    }
  }
  ${SUMMARY}
  ${LABELS_WITH_HISTORY}
  ${COMMENT_PAGE}
`;

/** GraphQL's integers end here, and so do GitHub's issue numbers. */
const LARGEST_NUMBER = 2 ** 31 - 1;

/** An issue or a pull request. `null` if there is none that the token can see. Only an issue is read `withComments`. */
export async function readIssue(
  github: GitHub,
  item: Item,
  { withComments = false } = {},
): Promise<(Issue & { comments?: Comment[] }) | null> {
  if (item.number > LARGEST_NUMBER) return null;
  const variables = { ...itemVariables(item), withComments };
  const answer = await nullIfMissing(github.query<IssueFactsQuery>(ISSUE_FACTS, variables));
  if (!answer) return null;
  const node = present(answer.repository?.issueOrPullRequest, 'the issue');
  const parent = node.__typename === 'Issue' ? node.parent : null;
  const newest = node.__typename === 'Issue' && node.comments;
  return {
    ...issueSummaryOf(node),
    ...(await labelledOf(github, item, node)),
    body: node.body,
    editedAt: optionalTime(node.lastEditedAt),
    locked: node.locked,
    ...(newest && { comments: await allCommentsOf(github, item, newest) }),
    parent: parent && {
      repository: parent.repository.nameWithOwner,
      number: parent.number,
      open: !parent.closed,
      labels: labelsOf(parent.labels),
    },
  };
}

/** Whether each issue or pull request is open, with its summary. */
export function readItemStates<T extends Item>(
  github: GitHub,
  items: readonly T[],
): Promise<Map<T, Known<IssueSummary>>> {
  return readBatched(github, items, {
    name: 'ItemStates',
    size: 100,
    fragments: SUMMARY,
    field: itemField('issueOrPullRequest', 'Summary'),
    fact: (node: ItemNode<SummaryFragment>) => issueSummaryOf(present(node.item, 'it')),
  });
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
  return github.list(
    'GET /repos/{owner}/{repo}/issues/{issue_number}/events',
    issueParameters(item),
    (events) =>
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

/** Gives the labels and assignees that were set, as GitHub silently drops those that the token may not set. */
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
  await writer.send(ISSUE_EDIT, { ...issueParameters(item), ...change }, { waits: 0 });
}

export async function editIssue(
  writer: Writer,
  item: Item,
  change: { title?: string; body?: string },
): Promise<void> {
  await writer.send(ISSUE_EDIT, { ...issueParameters(item), ...change });
}

export async function lockIssue(writer: Writer, item: Item): Promise<void> {
  await writer.send('PUT /repos/{owner}/{repo}/issues/{issue_number}/lock', {
    ...issueParameters(item),
    lock_reason: 'resolved',
  });
}
