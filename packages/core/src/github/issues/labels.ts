import { NEEDS_HUMAN, sameLabel, type LabelEvent, type Labelled } from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemField, readBatched, type ItemNode } from '../client/batch.js';
import { issueParameters, type GitHub, type Writer } from '../client/client.js';
import { GitHubError, isFailure, nullIfMissing, present } from '../client/failure.js';
import { countedNodesOf, nodesOf } from '../client/paging.js';
import type {
  LabelHistoryFragment,
  LabelNamesFragment,
  LabelsWithHistoryFragment,
} from '../generated/graphql.js';

export const LABEL_NAMES = /* GraphQL */ `
  fragment LabelNames on LabelConnection {
    totalCount
    nodes {
      name
    }
  }
`;

/** For a model that has a way to say that its labels are cut. Any other takes `labelsOf`. */
export function labelListOf(labels: LabelNamesFragment | null): { names: string[]; isWhole: boolean } {
  const { nodes, isWhole } = countedNodesOf(labels);
  return { names: nodes.map(({ name }) => name), isWhole };
}

/** All the labels. It throws rather than give some of them. */
export function labelsOf(labels: LabelNamesFragment | null): string[] {
  const { names, isWhole } = labelListOf(present(labels, 'the labels'));
  if (!isWhole) throw new GitHubError('partial', 'it has too many labels to read');
  return names;
}

export const LABEL_EVENT = /* GraphQL */ `
  fragment LabelEvent on Node {
    ... on LabeledEvent {
      id
      createdAt
      label {
        name
      }
      actor {
        ...Account
      }
    }
    ... on UnlabeledEvent {
      id
      createdAt
      label {
        name
      }
      actor {
        ...Account
      }
    }
  }
  ${ACCOUNT}
`;

type TimelineNode = NonNullable<LabelHistoryFragment['timelineItems']['nodes']>[number];

export function labelEventsOf(timeline: { nodes: TimelineNode[] | null }): LabelEvent[] {
  return nodesOf(timeline, 'the timeline').flatMap((node) => {
    if (node.__typename !== 'LabeledEvent' && node.__typename !== 'UnlabeledEvent') return [];
    const change = node.__typename === 'LabeledEvent' ? 'added' : 'removed';
    const { id, label, actor, createdAt } = node;
    return { id, label: label.name, change, actor: loginOf(actor), at: Date.parse(createdAt) };
  });
}

export const LABEL_HISTORY = /* GraphQL */ `
  fragment LabelHistory on IssueOrPullRequest {
    ... on Issue {
      timelineItems(last: 100, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
        pageInfo {
          hasPreviousPage
        }
        nodes {
          __typename
          ...LabelEvent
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
          ...LabelEvent
        }
      }
    }
  }
  ${LABEL_EVENT}
`;

export const LABELS_WITH_HISTORY = /* GraphQL */ `
  fragment LabelsWithHistory on IssueOrPullRequest {
    ...LabelHistory
    ... on Labelable {
      labels(first: 100) {
        ...LabelNames
      }
    }
  }
  ${LABEL_HISTORY}
  ${LABEL_NAMES}
`;

export function labelledOf({ labels, timelineItems }: LabelsWithHistoryFragment): Labelled {
  return { labels: labelsOf(labels), labelEvents: labelEventsOf(timelineItems) };
}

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
      const events = labelEventsOf(timelineItems).filter((event) => sameLabel(event.label, label));
      if (events.length > 0 || !timelineItems.pageInfo.hasPreviousPage) return events;
      throw new GitHubError('partial', `the history of the label ${label} is too far back`);
    },
  });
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
  const parameters = { ...issueParameters(item), labels: [label] };
  await writer.send('POST /repos/{owner}/{repo}/issues/{issue_number}/labels', parameters);
}

/** A label that is already gone is no error. */
export async function removeLabel(writer: Writer, item: Item, name: string): Promise<void> {
  const parameters = { ...issueParameters(item), name };
  await nullIfMissing(
    writer.send('DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}', parameters),
  );
}
