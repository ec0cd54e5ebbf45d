import { sameAccount, type Login } from '../../model/account.js';
import type { Comment, LabelEvent } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { DAY, timestamp, type Instant } from '../../model/time.js';
import { ACCOUNT, loginOf, restLoginOf } from '../client/accounts.js';
import { itemField, nodesOf, present, readBatched, repositoryField, type ItemNode } from '../client/batch.js';
import type { GitHub, Variables } from '../client/client.js';
import { GitHubError } from '../client/failure.js';
import type {
  ItemStateFragment,
  LabelledIssuesFragment,
  LockPageFragment,
  MoreLocksQuery,
  RunTargetFragment,
} from '../generated/graphql.js';
import { COMMENT_PAGE, commentsOf } from './comments.js';
import { LABEL_EVENTS, labelEventOf } from './labels.js';

export interface IssueSearch {
  repository: Repository;
  label: string;
  assignee?: Login;
  /** At most 100. */
  most: number;
}

export interface LabelledIssue extends Item {
  url: string;
  title: string;
  author: Login | null;
  createdAt: Instant;
  /** The last hundred, oldest first. */
  comments: Comment[];
  /** The cursor before which there are more comments, if there are. */
  olderComments: string | null;
  /** The last hundred of any label, oldest first. */
  labelEvents: LabelEvent[];
}

const LABELLED_ISSUES = /* GraphQL */ `
  fragment LabelledIssues on IssueConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      number
      url
      title
      createdAt
      author {
        ...Account
      }
      comments(last: 100) {
        ...CommentPage
      }
      timelineItems(last: 100, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
        nodes {
          __typename
          ...Labeled
          ...Unlabeled
        }
      }
    }
  }
  ${ACCOUNT}
  ${COMMENT_PAGE}
  ${LABEL_EVENTS}
`;

/** The oldest open issues that each search finds, and whether it finds more. */
export function listLabelledIssues<T extends IssueSearch>(
  github: GitHub,
  searches: readonly T[],
): Promise<Map<T, Known<{ issues: LabelledIssue[]; more: boolean }>>> {
  return readBatched(github, searches, {
    name: 'OpenLabelledIssues',
    size: 5,
    fragments: LABELLED_ISSUES,
    field: ({ repository, label, assignee, most }, declare) => `${repositoryField(repository, declare)} {
      issues(
        states: OPEN, first: ${declare('Int', most)}, labels: ${declare('[String!]', [label])}
        filterBy: ${declare('IssueFilters', assignee ? { assignee } : {})}
      ) { ...LabelledIssues }
    }`,
    fact: ({ issues }: { issues: LabelledIssuesFragment }, { repository }) => ({
      more: issues.pageInfo.hasNextPage,
      issues: nodesOf(issues, 'the issues').map(({ number, url, title, comments, ...issue }) => ({
        repository,
        number,
        url,
        title,
        author: loginOf(issue.author),
        createdAt: Date.parse(issue.createdAt),
        comments: commentsOf(comments),
        olderComments: comments.pageInfo.hasPreviousPage ? comments.pageInfo.startCursor : null,
        labelEvents: nodesOf(issue.timelineItems, 'the label events').flatMap(labelEventOf),
      })),
    }),
  });
}

export interface UnlockedIssue extends Item {
  updatedAt: Instant;
}

const LOCK_PAGE = /* GraphQL */ `
  fragment LockPage on IssueConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      number
      locked
      updatedAt
    }
  }
`;

const MORE_LOCKS = /* GraphQL */ `
  query MoreLocks($owner: String!, $repo: String!, $after: String) {
    repository(owner: $owner, name: $repo) {
      issues(first: 100, after: $after, states: [OPEN]) {
        ...LockPage
      }
    }
  }
  ${LOCK_PAGE}
`;

const MAX_PAGES = 20;

/** Each repository's open issues that are not locked. Pull requests are not among them. */
export function readUnlockedIssues(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<UnlockedIssue[]>>> {
  return readBatched(github, repositories, {
    name: 'UnlockedIssues',
    size: 25,
    fragments: LOCK_PAGE,
    field: (repository, declare) =>
      `${repositoryField(repository, declare)} { issues(first: 100, states: [OPEN]) { ...LockPage } }`,
    fact: ({ issues }: { issues: LockPageFragment }, repository) => readOn(github, repository, issues),
  });
}

async function readOn(
  github: GitHub,
  repository: Repository,
  first: LockPageFragment,
): Promise<UnlockedIssue[]> {
  const unlocked: UnlockedIssue[] = [];
  let page = first;
  for (let pages = 1; ; pages++) {
    for (const { number, locked, updatedAt } of nodesOf(page, 'the issues')) {
      if (!locked) unlocked.push({ repository, number, updatedAt: Date.parse(updatedAt) });
    }
    if (!page.pageInfo.hasNextPage) return unlocked;
    if (pages === MAX_PAGES) throw new GitHubError('partial', `it has more than ${pages * 100} open issues`);
    const variables: Variables = { ...ownerAndRepo(repository), after: page.pageInfo.endCursor };
    page = present((await github.query<MoreLocksQuery>(MORE_LOCKS, variables)).repository, 'it').issues;
  }
}

/** The open issue of this title that an account has opened since a time. */
export async function findOwnIssue(
  github: GitHub,
  repository: Repository,
  { author, title, since }: { author: Login; title: string; since: Instant },
): Promise<Item | undefined> {
  const filter = { ...ownerAndRepo(repository), creator: author, since: timestamp(since) };
  const issues = await github.list('GET /repos/{owner}/{repo}/issues', filter, (page) => page);
  const found = issues.find((issue) => !issue.pull_request && issue.title === title);
  return found && { repository, number: found.number };
}

export interface OutageIssue {
  url: string;
  openedAt: Instant;
  closedAt: Instant | null;
}

const OUTAGE_MARKER = '<!-- tracker-broker-outage -->';
const PAGE_SIZE = 30;

/** The probe's open outage issues, and those of the last two days that are closed. */
export async function readOutages(
  github: GitHub,
  { repository, author }: { repository: Repository; author: Login },
  now: Instant,
): Promise<OutageIssue[]> {
  const outages: OutageIssue[] = [];
  for (const filter of [{ state: 'open' }, { state: 'closed', since: timestamp(now - 2 * DAY) }] as const) {
    const parameters = { ...ownerAndRepo(repository), labels: 'outage', per_page: PAGE_SIZE, ...filter };
    const issues = await github.get('GET /repos/{owner}/{repo}/issues', parameters);
    if (issues.length >= PAGE_SIZE)
      throw new GitHubError('partial', `the ${filter.state} outage issues fill a page`);
    for (const { user, body, pull_request, html_url, created_at, closed_at } of issues) {
      if (pull_request || !sameAccount(restLoginOf(user), author) || !body?.startsWith(OUTAGE_MARKER))
        continue;
      const closedAt = filter.state === 'closed' && closed_at ? Date.parse(closed_at) : null;
      outages.push({ url: html_url, openedAt: Date.parse(created_at), closedAt });
    }
  }
  return outages;
}

/** What says whether an issue is fit for a run to implement. */
export interface RunTarget {
  isOpen: boolean;
  labels: string[];
  hasSubIssues: boolean;
  /** When each open pull request that mentions it was opened. */
  mentionedByOpen: Instant[];
}

const RUN_TARGET = /* GraphQL */ `
  fragment RunTarget on Issue {
    closed
    labels(first: 100) {
      nodes {
        name
      }
    }
    subIssues(first: 1) {
      totalCount
    }
    timelineItems(last: 100, itemTypes: [CROSS_REFERENCED_EVENT]) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        __typename
        ... on CrossReferencedEvent {
          source {
            __typename
            ... on PullRequest {
              closed
              createdAt
            }
          }
        }
      }
    }
  }
`;

export function readRunTargets<T extends Item>(
  github: GitHub,
  issues: readonly T[],
): Promise<Map<T, Known<RunTarget>>> {
  return readBatched(github, issues, {
    name: 'RunTargets',
    size: 25,
    fragments: RUN_TARGET,
    field: itemField('issue', 'RunTarget'),
    fact: (node: ItemNode<RunTargetFragment>) => {
      const { closed, labels, subIssues, timelineItems } = present(node.item, 'the issue');
      if (timelineItems.pageInfo.hasPreviousPage) {
        throw new GitHubError('partial', 'it is mentioned more than 100 times');
      }
      const sources = nodesOf(timelineItems, 'the timeline').flatMap((event) =>
        event.__typename === 'CrossReferencedEvent' ? event.source : [],
      );
      return {
        isOpen: !closed,
        labels: nodesOf(labels, 'the labels').map(({ name }) => name),
        hasSubIssues: subIssues.totalCount > 0,
        mentionedByOpen: sources.flatMap((source) =>
          source.__typename === 'PullRequest' && !source.closed ? Date.parse(source.createdAt) : [],
        ),
      };
    },
  });
}

const ITEM_STATE = /* GraphQL */ `
  fragment ItemState on IssueOrPullRequest {
    ... on Issue {
      closed
      url
    }
    ... on PullRequest {
      closed
      url
    }
  }
`;

/** Whether each issue or pull request is open. */
export function readItemStates<T extends Item>(
  github: GitHub,
  items: readonly T[],
): Promise<Map<T, Known<{ isOpen: boolean; url: string }>>> {
  return readBatched(github, items, {
    name: 'ItemStates',
    size: 100,
    fragments: ITEM_STATE,
    field: itemField('issueOrPullRequest', 'ItemState'),
    fact: (node: ItemNode<ItemStateFragment>) => {
      const { closed, url } = present(node.item, 'it');
      return { isOpen: !closed, url };
    },
  });
}
