/** What became of issues and pull requests. */
import type { Issue, IssueSummary } from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { DETAILS_PER_QUERY, itemField, readBatched, type ItemNode } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present } from '../client/failure.js';
import type { ItemOutcomeFragment } from '../generated/graphql.js';
import { CLOSERS, closersOf, type Closer } from './closers.js';
import { issueSummaryOf } from './issues.js';
import { labelsOf } from './labels.js';

export interface ItemOutcome extends IssueSummary, Pick<Issue, 'labels'> {
  /** A pull request has none. */
  closers: Closer[];
}

const ITEM_OUTCOME = /* GraphQL */ `
  fragment ItemOutcome on IssueOrPullRequest {
    ...Summary
    ...Closers
    ... on Labelable {
      labels(first: 100) {
        ...LabelNames
      }
    }
  }
  ${CLOSERS}
`;

export function readOutcomes(github: GitHub, items: readonly Item[]): Promise<Map<Item, Known<ItemOutcome>>> {
  return readBatched(github, items, {
    name: 'ItemOutcomes',
    size: DETAILS_PER_QUERY,
    fragments: ITEM_OUTCOME,
    field: itemField('issueOrPullRequest', 'ItemOutcome'),
    fact: async (node: ItemNode<ItemOutcomeFragment>) => {
      const item = present(node.item, 'it');
      const closers = item.__typename === 'Issue' ? await closersOf(github, item) : [];
      return { ...issueSummaryOf(item), labels: labelsOf(item.labels), closers };
    },
  });
}
