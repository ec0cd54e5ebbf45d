/** What became of issues and pull requests. */
import type { Issue, IssueSummary } from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { itemField, readBatched, type ItemNode } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, present } from '../client/failure.js';
import { countedNodesOf } from '../client/paging.js';
import type { ItemOutcomeFragment, LabelledSummaryFragment } from '../generated/graphql.js';
import { issueSummaryOf, SUMMARY } from './issues.js';
import { LABEL_NAMES, labelsOf } from './labels.js';

export type LabelledSummary = IssueSummary & Pick<Issue, 'labels'>;

export interface ItemOutcome extends LabelledSummary {
  /** The pull requests, in any state, that say they close this issue. */
  closers: (LabelledSummary & Pick<Issue, 'body'>)[];
}

const ITEM_OUTCOME = /* GraphQL */ `
  fragment ItemOutcome on IssueOrPullRequest {
    ...LabelledSummary
    ... on Issue {
      closedByPullRequestsReferences(first: 10, includeClosedPrs: true) {
        totalCount
        nodes {
          ...LabelledSummary
          body
        }
      }
    }
  }
  fragment LabelledSummary on IssueOrPullRequest {
    ...Summary
    ... on Labelable {
      labels(first: 100) {
        ...LabelNames
      }
    }
  }
  ${SUMMARY}
  ${LABEL_NAMES}
`;

export function readOutcomes(github: GitHub, items: readonly Item[]): Promise<Map<Item, Known<ItemOutcome>>> {
  return readBatched(github, items, {
    name: 'ItemOutcomes',
    size: 50,
    fragments: ITEM_OUTCOME,
    field: itemField('issueOrPullRequest', 'ItemOutcome'),
    fact: (node: ItemNode<ItemOutcomeFragment>) => {
      const item = present(node.item, 'it');
      if (item.__typename !== 'Issue') return { ...labelledSummaryOf(item), closers: [] };
      const { nodes, isWhole } = countedNodesOf(item.closedByPullRequestsReferences);
      if (!isWhole) throw new GitHubError('partial', 'its pull requests could not be read whole');
      const closers = nodes.map((pr) => ({ ...labelledSummaryOf(pr), body: pr.body }));
      return { ...labelledSummaryOf(item), closers };
    },
  });
}

function labelledSummaryOf(node: LabelledSummaryFragment): LabelledSummary {
  return { ...issueSummaryOf(node), labels: labelsOf(node.labels) };
}
