import type { Login } from '../model/account.js';
import type { Comment, LabelEvent } from '../model/issue.js';
import type { Item, Repository } from '../model/item.js';
import type { Known } from '../model/known.js';
import type { Instant } from '../model/time.js';
import { ACCOUNT, loginOf } from './account.js';
import { nodesOf, readBatched, repositoryField } from './batch.js';
import type { GitHub } from './client.js';
import { COMMENT_PAGE, commentsOf } from './comments.js';
import type { LabelledIssuesFragment } from './generated/labelled-issues.js';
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
