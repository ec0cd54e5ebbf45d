import { NEEDS_HUMAN, sameLabel, type LabelEvent } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemField, nodesOf, present, readBatched, type ItemNode } from '../client/batch.js';
import type { GitHub, Writer } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';
import type { LabelHistoryFragment } from '../generated/graphql.js';

/** Needs `ACCOUNT` beside it. */
export const LABEL_EVENTS = /* GraphQL */ `
  fragment Labeled on LabeledEvent {
    id
    createdAt
    label {
      name
    }
    actor {
      ...Account
    }
  }
  fragment Unlabeled on UnlabeledEvent {
    id
    createdAt
    label {
      name
    }
    actor {
      ...Account
    }
  }
`;

const LABEL_HISTORY = /* GraphQL */ `
  fragment LabelHistory on IssueOrPullRequest {
    ... on Issue {
      timelineItems(last: 100, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
        pageInfo {
          hasPreviousPage
        }
        nodes {
          __typename
          ...Labeled
          ...Unlabeled
        }
      }
    }
    ... on PullRequest {
      timelineItems(last: 100, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
        pageInfo {
          hasPreviousPage
        }
        nodes {
          __typename
          ...Labeled
          ...Unlabeled
        }
      }
    }
  }
  ${LABEL_EVENTS}
  ${ACCOUNT}
`;

type HistoryNode = NonNullable<LabelHistoryFragment['timelineItems']['nodes']>[number];

/** Each item's latest events for one label, oldest first. Unknown where a hundred other labels' events hide them. */
export function readLabelEvents<T extends Item>(
  github: GitHub,
  items: readonly T[],
  label: string,
): Promise<Map<T, Known<LabelEvent[]>>> {
  return readBatched(github, items, {
    name: 'LabelEvents',
    size: 25,
    fragments: LABEL_HISTORY,
    field: itemField('issueOrPullRequest', 'LabelHistory'),
    fact: (node: ItemNode<LabelHistoryFragment>) => {
      const { timelineItems } = present(node.item, 'the timeline');
      const events = nodesOf<HistoryNode>(timelineItems, 'the label events')
        .flatMap(labelEventOf)
        .filter((event) => sameLabel(event.label, label));
      if (events.length > 0 || !timelineItems.pageInfo.hasPreviousPage) return events;
      throw new GitHubError('partial', `the history of the label ${label} is too far back`);
    },
  });
}

export function labelEventOf(node: HistoryNode): LabelEvent[] {
  if (node?.__typename !== 'LabeledEvent' && node?.__typename !== 'UnlabeledEvent') return [];
  const change = node.__typename === 'LabeledEvent' ? 'added' : 'removed';
  return [
    {
      id: node.id,
      label: node.label.name,
      change,
      actor: loginOf(node.actor),
      at: Date.parse(node.createdAt),
    },
  ];
}

/** Creates `needs-human` in its own colour, unless the repository has it. */
export async function createHoldLabel(writer: Writer, repository: Repository): Promise<void> {
  try {
    await writer.send('POST /repos/{owner}/{repo}/labels', {
      ...ownerAndRepo(repository),
      name: NEEDS_HUMAN,
      color: 'd93f0b',
      description: 'Waits for a person',
    });
  } catch (thrown) {
    // It exists, or this token may only apply labels. Adding it tells whether that matters.
    if (!isFailure(thrown, 'refused')) throw thrown;
  }
}

export async function addLabel(writer: Writer, item: Item, label: string): Promise<void> {
  await writer.send('POST /repos/{owner}/{repo}/issues/{issue_number}/labels', {
    ...ownerAndRepo(item.repository),
    issue_number: item.number,
    labels: [label],
  });
}

/** A label that is already gone is no error. */
export async function removeLabel(writer: Writer, item: Item, label: string): Promise<void> {
  try {
    await writer.send('DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}', {
      ...ownerAndRepo(item.repository),
      issue_number: item.number,
      name: label,
    });
  } catch (thrown) {
    if (!isFailure(thrown, 'refused', 404)) throw thrown;
  }
}
