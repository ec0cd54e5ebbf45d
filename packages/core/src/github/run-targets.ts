import type { Item } from '../model/item.js';
import type { Known } from '../model/known.js';
import type { Instant } from '../model/time.js';
import { itemField, nodesOf, present, readBatched, type ItemNode } from './batch.js';
import type { GitHub } from './client.js';
import { GitHubError } from './failure.js';
import type { ItemStateFragment, RunTargetFragment } from './generated/run-targets.js';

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
