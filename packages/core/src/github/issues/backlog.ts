/** The backlog's issues: many in outline, and a few with their history. */
import type { BacklogIssue, Blocker, IssueChange, IssueHistory } from '../../model/backlog.js';
import type { Item, Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { loginOf } from '../client/accounts.js';
import {
  DETAILS_PER_QUERY,
  itemField,
  readBatched,
  readBatchedLists,
  repositoryField,
  type ItemNode,
} from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, present } from '../client/failure.js';
import { countedNodesOf, nextCursor, nodesOf } from '../client/paging.js';
import type {
  BlockedByFragment,
  BlockerStateFragment,
  IssueChangesFragment,
  IssueOutlineFragment,
} from '../generated/graphql.js';
import { allCommentsOf, NEWEST_COMMENTS } from './comments.js';
import { issueSummaryOf, SUMMARY } from './issues.js';
import { LABEL_NAMES, labelledOf, labelListOf, LABELS_WITH_HISTORY } from './labels.js';

const ISSUE_OUTLINE = /* GraphQL */ `
  fragment IssueOutline on Issue {
    ...Summary
    body
    labels(first: 100) {
      ...LabelNames
    }
    parent {
      number
      repository {
        nameWithOwner
      }
    }
    subIssuesSummary {
      total
      completed
    }
    closedByPullRequestsReferences(first: 50, includeClosedPrs: true) {
      totalCount
      nodes {
        ...Summary
        body
      }
    }
  }
  ${SUMMARY}
  ${LABEL_NAMES}
`;

const BLOCKER_STATE = /* GraphQL */ `
  fragment BlockerState on IssueOrPullRequest {
    ...Summary
    ... on Issue {
      stateReason
    }
  }
  ${SUMMARY}
`;

/** GitHub lets an issue have fifty. */
const BLOCKED_BY = /* GraphQL */ `
  fragment BlockedBy on Issue {
    issueDependenciesSummary {
      totalBlockedBy
    }
    blockedBy(first: 50) {
      totalCount
      nodes {
        ...BlockerState
      }
    }
  }
  ${BLOCKER_STATE}
`;

type OutlineNode = IssueOutlineFragment & Partial<BlockedByFragment>;

function outlineOf(node: OutlineNode): BacklogIssue {
  const { parent, subIssuesSummary: sub } = node;
  const labels = labelListOf(node.labels);
  const closers = countedNodesOf(node.closedByPullRequestsReferences);
  const blockedBy = countedNodesOf(node.blockedBy ?? null).nodes.map(blockerOf);
  const blockers = Math.max(
    node.issueDependenciesSummary?.totalBlockedBy ?? 0,
    node.blockedBy?.totalCount ?? 0,
  );
  return {
    ...issueSummaryOf(node),
    body: node.body,
    labels: labels.names,
    parent: parent && { repository: parent.repository.nameWithOwner, number: parent.number },
    subIssues: { total: sub.total, open: sub.total - sub.completed },
    blockedBy,
    unseenBlockers: blockers - blockedBy.length,
    closers: closers.nodes.map((pr) => ({ ...issueSummaryOf(pr), body: pr.body })),
    cut: labels.isWhole ? (closers.isWhole ? undefined : 'pull requests') : 'labels',
  };
}

function blockerOf(node: BlockerStateFragment): Blocker {
  const { repository, number, isPrivate, state, closedAt } = issueSummaryOf(node);
  const isDropped =
    node.__typename === 'Issue'
      ? node.stateReason === 'NOT_PLANNED' || node.stateReason === 'DUPLICATE'
      : state === 'closed';
  return {
    repository,
    number,
    isPrivate,
    closedAt,
    state: state === 'open' ? state : isDropped ? 'dropped' : 'done',
  };
}

/** The clients whose server is too old for `blockedBy`. */
const lackingBlockedBy = new WeakSet<GitHub>();

/** It is known once a read of this file has been made. */
export function hasBlockedBy(github: GitHub): boolean {
  return !lackingBlockedBy.has(github);
}

/** An unknown field fails its whole query, so a read that is refused for `blockedBy` is made again without it. */
async function withOutlines<Key, Fact>(
  github: GitHub,
  read: (selection: string, fragments: string) => Promise<Map<Key, Known<Fact>>>,
): Promise<Map<Key, Known<Fact>>> {
  if (lackingBlockedBy.has(github)) return read('...IssueOutline', ISSUE_OUTLINE);
  const reads = await read('...IssueOutline ...BlockedBy', ISSUE_OUTLINE + BLOCKED_BY);
  const isTooOld = [...reads.values()].some(
    (one) => !one.known && /Field '(?:blockedBy|issueDependenciesSummary)' doesn't exist/.test(one.cause),
  );
  if (!isTooOld) return reads;
  lackingBlockedBy.add(github);
  return withOutlines(github, read);
}

const MAX_LISTED = 5000;
/** A query is priced by the pages that it asks for, and most repositories have few such issues. */
const FIRST_PAGE = 30;
const LATER_PAGES = 50;

/** Each repository's open issues that carry its label, oldest first. */
export function listBacklog(
  github: GitHub,
  repositories: readonly Repository[],
  labelOf: (repository: Repository) => string,
): Promise<Map<Repository, Known<BacklogIssue[]>>> {
  type Node = { issues: { nodes: OutlineNode[] } & Parameters<typeof nextCursor>[0] };
  return withOutlines(github, (selection, fragments) =>
    readBatchedLists(github, repositories, {
      name: 'Backlog',
      size: 20,
      fragments,
      field: ({ repository, after }, declare) => `issues(
        states: OPEN, labels: ${declare('[String!]', [labelOf(repository)])}
        first: ${after ? LATER_PAGES : FIRST_PAGE}, after: ${declare('String', after)}
        orderBy: { field: CREATED_AT, direction: ASC }
      ) { pageInfo { hasNextPage endCursor } nodes { ${selection} } }`,
      page: ({ issues }: Node) => ({
        entries: nodesOf(issues, 'the issues').map(outlineOf),
        next: nextCursor(issues),
      }),
      most: MAX_LISTED,
      exceeded: `more than ${MAX_LISTED} of them carry the backlog's label`,
    }),
  );
}

/** Those that the token can see, in any state. GitHub lets an issue have a hundred. */
export function readSubIssues<T extends Item>(
  github: GitHub,
  parents: readonly T[],
): Promise<Map<T, Known<BacklogIssue[]>>> {
  type Node = ItemNode<{ subIssues: { totalCount: number; nodes: (OutlineNode | null)[] } }>;
  return withOutlines(github, (selection, fragments) =>
    readBatched(github, parents, {
      name: 'SubIssues',
      size: 20,
      fragments,
      field: ({ repository, number }, declare) => `${repositoryField(repository, declare)} {
        item: issue(number: ${declare('Int!', number)}) { subIssues(first: 100) { totalCount nodes { ${selection} } } }
      }`,
      fact: ({ item }: Node) => countedNodesOf(present(item, 'the issue').subIssues).nodes.map(outlineOf),
    }),
  );
}

/** Issues and pull requests that a text names as blockers. */
export function readBlockers<T extends Item>(
  github: GitHub,
  items: readonly T[],
): Promise<Map<T, Known<Blocker>>> {
  return readBatched(github, items, {
    name: 'Blockers',
    size: 250,
    fragments: BLOCKER_STATE,
    field: itemField('issueOrPullRequest', 'BlockerState'),
    fact: ({ item }: ItemNode<BlockerStateFragment>) => blockerOf(present(item, 'it')),
  });
}

const ISSUE_CHANGES = /* GraphQL */ `
  fragment IssueChanges on Issue {
    ...LabelsWithHistory
    ...NewestComments
    userContentEdits(first: 100) {
      pageInfo {
        hasNextPage
      }
      nodes {
        editedAt
        editor {
          ...Account
        }
      }
    }
    changes: timelineItems(
      last: 100
      itemTypes: [RENAMED_TITLE_EVENT, PARENT_ISSUE_ADDED_EVENT, REOPENED_EVENT]
    ) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        __typename
        ... on RenamedTitleEvent {
          createdAt
          actor {
            ...Account
          }
        }
        ... on ParentIssueAddedEvent {
          createdAt
          actor {
            ...Account
          }
        }
        ... on ReopenedEvent {
          createdAt
          actor {
            ...Account
          }
        }
      }
    }
  }
  ${LABELS_WITH_HISTORY}
  ${NEWEST_COMMENTS}
`;

/** The text and its history come in one answer, so no edit can fall between them. */
export function readIssueHistories<T extends Item>(
  github: GitHub,
  issues: readonly T[],
): Promise<Map<T, Known<IssueHistory>>> {
  return withOutlines(github, (selection, fragments) =>
    readBatched(github, issues, {
      name: 'IssueHistories',
      size: DETAILS_PER_QUERY,
      fragments: fragments + ISSUE_CHANGES,
      field: itemField('issue', `IssueChanges ${selection}`),
      async fact({ item }: ItemNode<OutlineNode & IssueChangesFragment>, issue) {
        const node = present(item, 'the issue');
        return {
          ...outlineOf(node),
          ...(await labelledOf(github, issue, node)),
          comments: await allCommentsOf(github, issue, node.comments),
          changes: changesOf(node),
        };
      },
    }),
  );
}

const CHANGED = {
  RenamedTitleEvent: 'title',
  ParentIssueAddedEvent: 'parent',
  ReopenedEvent: 'reopened',
} as const;

function changesOf({
  userContentEdits,
  changes,
  createdAt,
}: IssueOutlineFragment & IssueChangesFragment): IssueChange[] {
  if (userContentEdits?.pageInfo.hasNextPage || changes.pageInfo.hasPreviousPage)
    throw new GitHubError('partial', 'it has been edited or renamed more than 100 times');
  const versions = nodesOf(userContentEdits, 'the edits');
  // They come newest first. Once there is an edit, the text as it was opened is among them.
  const edits =
    versions.length > 1 && versions.at(-1)?.editedAt === createdAt ? versions.slice(0, -1) : versions;
  return [
    ...edits
      .map(({ editor, editedAt }): IssueChange => ({
        what: 'body',
        by: loginOf(editor),
        at: Date.parse(editedAt),
      }))
      .reverse(),
    ...nodesOf(changes, 'the timeline').flatMap((event) =>
      'actor' in event
        ? { what: CHANGED[event.__typename], by: loginOf(event.actor), at: Date.parse(event.createdAt) }
        : [],
    ),
  ].sort((a, b) => a.at - b.at);
}
