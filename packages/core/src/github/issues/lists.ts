import { restLoginOf, sameAccount, type Login } from '../../model/account.js';
import type { Comment, Issue, IssueSummary, Labelled } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import { mapKnown, type Known } from '../../model/known.js';
import { DAY, optionalTime, timestamp, type Instant } from '../../model/time.js';
import { itemField, readBatched, readBatchedLists, repositoryField, type ItemNode } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, present } from '../client/failure.js';
import { nodesOf, pageOf } from '../client/paging.js';
import type { LabelledIssuesFragment, LockPageFragment, RunTargetFragment } from '../generated/graphql.js';
import { COMMENT_PAGE, commentsOf, olderCursor } from './comments.js';
import { issueSummaryOf, SUMMARY } from './issues.js';
import { LABEL_EVENT, LABEL_NAMES, labelEventsOf, labelsOf } from './labels.js';

export interface IssueSearch {
  repository: Repository;
  label: string;
  assignee?: Login;
  /** At most 100. */
  most: number;
}

export interface LabelledIssue extends IssueSummary, Pick<Labelled, 'labelEvents'> {
  /** The last hundred, oldest first. */
  comments: Comment[];
  /** The cursor before which there are more comments, if there are. */
  olderComments: string | null;
}

const LABELLED_ISSUES = /* GraphQL */ `
  fragment LabelledIssues on IssueConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      ...Summary
      comments(last: 100) {
        ...CommentPage
      }
      timelineItems(last: 100, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
        nodes {
          __typename
          ...LabelEvent
        }
      }
    }
  }
  ${SUMMARY}
  ${COMMENT_PAGE}
  ${LABEL_EVENT}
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
      issues: nodesOf(issues, 'the issues').map((node) => ({
        ...issueSummaryOf(node),
        repository,
        comments: commentsOf(node.comments),
        olderComments: olderCursor(node.comments),
        labelEvents: labelEventsOf(node.timelineItems),
      })),
    }),
  });
}

export type UnlockedIssue = Pick<IssueSummary, keyof Item | 'updatedAt'>;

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

const MAX_OPEN_ISSUES = 2000;

/** Each repository's open issues that are not locked. Pull requests are not among them. */
export async function readUnlockedIssues(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<UnlockedIssue[]>>> {
  const lists = await readBatchedLists(github, repositories, {
    name: 'UnlockedIssues',
    size: 25,
    fragments: LOCK_PAGE,
    field: ({ after }, declare) =>
      `issues(first: 100, after: ${declare('String', after)}, states: [OPEN]) { ...LockPage }`,
    page: ({ issues }: { issues: LockPageFragment }) => pageOf(issues, 'the issues'),
    most: MAX_OPEN_ISSUES,
    exceeded: `it has more than ${MAX_OPEN_ISSUES} open issues`,
  });
  return new Map(
    Array.from(lists, ([repository, list]) => [
      repository,
      mapKnown(list, (issues) =>
        issues.flatMap(({ number, locked, updatedAt }) =>
          locked ? [] : { repository, number, updatedAt: Date.parse(updatedAt) },
        ),
      ),
    ]),
  );
}

/** The open issue of this title, in any letter case, that an account has opened: since a time, if one is given. */
export async function findOwnIssue(
  github: GitHub,
  repository: Repository,
  { author, title, since }: { author: Login; title: string; since?: Instant },
): Promise<Item | undefined> {
  const filter = { ...ownerAndRepo(repository), creator: author, ...(since && { since: timestamp(since) }) };
  const issues = await github.list('GET /repos/{owner}/{repo}/issues', filter, (page) => page);
  const found = issues.find(
    (issue) => !issue.pull_request && issue.title.toLowerCase() === title.toLowerCase(),
  );
  return found && { repository, number: found.number };
}

export interface OutageIssue extends Pick<IssueSummary, 'url' | 'closedAt'> {
  openedAt: Instant;
}

const OUTAGE_MARKER = '<!-- tracker-broker-outage -->';
const MAX_OUTAGES = 30;

/** The probe's open outage issues, and those of the last two days that are closed. */
export async function readOutages(
  github: GitHub,
  { repository, author }: { repository: Repository; author: Login },
  now: Instant,
): Promise<OutageIssue[]> {
  const outages: OutageIssue[] = [];
  for (const filter of [{ state: 'open' }, { state: 'closed', since: timestamp(now - 2 * DAY) }] as const) {
    const parameters = { ...ownerAndRepo(repository), labels: 'outage', per_page: MAX_OUTAGES, ...filter };
    const issues = await github.get('GET /repos/{owner}/{repo}/issues', parameters);
    if (issues.length >= MAX_OUTAGES)
      throw new GitHubError('partial', `the ${filter.state} outage issues fill a page`);
    for (const { user, body, pull_request, html_url, created_at, closed_at } of issues) {
      if (pull_request || !sameAccount(restLoginOf(user), author) || !body?.startsWith(OUTAGE_MARKER))
        continue;
      const closedAt = filter.state === 'closed' ? optionalTime(closed_at) : null;
      outages.push({ url: html_url, openedAt: Date.parse(created_at), closedAt });
    }
  }
  return outages;
}

/** What says whether an issue is fit for a run to implement. */
export interface RunTarget extends Pick<Issue, 'state' | 'labels'> {
  hasSubIssues: boolean;
  /** When each open pull request that mentions it was opened. */
  mentionedByOpen: Instant[];
}

const RUN_TARGET = /* GraphQL */ `
  fragment RunTarget on Issue {
    ...Summary
    labels(first: 100) {
      ...LabelNames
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
  ${SUMMARY}
  ${LABEL_NAMES}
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
      const issue = present(node.item, 'the issue');
      const { labels, subIssues, timelineItems } = issue;
      if (timelineItems.pageInfo.hasPreviousPage) {
        throw new GitHubError('partial', 'it is mentioned more than 100 times');
      }
      const sources = nodesOf(timelineItems, 'the timeline').flatMap((event) =>
        event.__typename === 'CrossReferencedEvent' ? event.source : [],
      );
      return {
        state: issueSummaryOf(issue).state,
        labels: labelsOf(labels),
        hasSubIssues: subIssues.totalCount > 0,
        mentionedByOpen: sources.flatMap((source) =>
          source.__typename === 'PullRequest' && !source.closed ? Date.parse(source.createdAt) : [],
        ),
      };
    },
  });
}
