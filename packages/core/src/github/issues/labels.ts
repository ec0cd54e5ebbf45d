import {
  NEEDS_HUMAN,
  NEEDS_OPERATOR_APPROVAL,
  sameLabel,
  type LabelEvent,
  type Labelled,
} from '../../model/issue.js';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemField, itemVariables, readBatched, type ItemNode } from '../client/batch.js';
import { issueParameters, type GitHub, type Writer } from '../client/client.js';
import { GitHubError, isFailure, nullIfMissing, present } from '../client/failure.js';
import { countedNodesOf, nodesOf, withEarlierPages, type Backward } from '../client/paging.js';
import type {
  EarlierLabelEventsQuery,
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

/** The two kinds of timeline share no type, so each needs a fragment. */
const LABEL_EVENT_PAGES = /* GraphQL */ `
  fragment IssueLabelEvents on IssueTimelineItemsConnection {
    pageInfo {
      hasPreviousPage
      startCursor
    }
    nodes {
      __typename
      ...LabelEvent
    }
  }
  fragment PullRequestLabelEvents on PullRequestTimelineItemsConnection {
    pageInfo {
      hasPreviousPage
      startCursor
    }
    nodes {
      __typename
      ...LabelEvent
    }
  }
  ${LABEL_EVENT}
`;

const LABEL_HISTORY = /* GraphQL */ `
  fragment LabelHistory on IssueOrPullRequest {
    ... on Issue {
      timelineItems(last: 100, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
        ...IssueLabelEvents
      }
    }
    ... on PullRequest {
      timelineItems(last: 100, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
        ...PullRequestLabelEvents
      }
    }
  }
  ${LABEL_EVENT_PAGES}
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

const EARLIER_LABEL_EVENTS = /* GraphQL */ `
  query EarlierLabelEvents($owner: String!, $repo: String!, $number: Int!, $before: String) {
    repository(owner: $owner, name: $repo) {
      issueOrPullRequest(number: $number) {
        ... on Issue {
          timelineItems(last: 100, before: $before, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
            ...IssueLabelEvents
          }
        }
        ... on PullRequest {
          timelineItems(last: 100, before: $before, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
            ...PullRequestLabelEvents
          }
        }
      }
    }
  }
  ${LABEL_EVENT_PAGES}
`;

type Timeline = Backward & { nodes: TimelineNode[] | null };

function withEarlierEvents(github: GitHub, item: Item, newest: Timeline): Promise<Timeline> {
  return withEarlierPages(newest, async (before) => {
    const variables = { ...itemVariables(item), before };
    const { repository } = await github.query<EarlierLabelEventsQuery>(EARLIER_LABEL_EVENTS, variables);
    return present(repository?.issueOrPullRequest, 'the timeline').timelineItems;
  });
}

/** Whether the last change of this label may lie before the events that were read. */
export function hidesLabel(timeline: Timeline, label: string): boolean {
  return (
    timeline.pageInfo.hasPreviousPage &&
    !labelEventsOf(timeline).some((event) => sameLabel(event.label, label))
  );
}

/** It throws rather than pass for free an item whose hold an App may have lifted. */
export async function labelledOf(
  github: GitHub,
  item: Item,
  node: LabelsWithHistoryFragment,
): Promise<Labelled> {
  const timeline = await withEarlierEvents(github, item, node.timelineItems);
  if (hidesLabel(timeline, NEEDS_HUMAN)) throw tooFarBack(NEEDS_HUMAN);
  return { labels: labelsOf(node.labels), labelEvents: labelEventsOf(timeline) };
}

function tooFarBack(label: string): GitHubError {
  return new GitHubError('partial', `the history of the label ${label} is too far back`);
}

/** Each item's latest events for one label, oldest first. Unknown where a thousand other labels' events hide them. */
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
    fact: async (node: ItemNode<LabelHistoryFragment>, item) => {
      const timeline = await withEarlierEvents(
        github,
        item,
        present(node.item, 'the timeline').timelineItems,
      );
      if (hidesLabel(timeline, label)) throw tooFarBack(label);
      return labelEventsOf(timeline).filter((event) => sameLabel(event.label, label));
    },
  });
}

const LABEL_LOOKS = new Map([
  [NEEDS_HUMAN, { color: 'd93f0b', description: 'Waits for a person' }],
  [NEEDS_OPERATOR_APPROVAL, { color: 'fbca04', description: "Only the operator's approval merges it" }],
]);

/** Those of our labels that have no colour of their own are the ones that give agents work. */
export async function createLabel(writer: Writer, repository: Repository, name: string): Promise<void> {
  const looks = LABEL_LOOKS.get(name) ?? { color: '5319e7', description: 'For an agent to work on' };
  await writer.send('POST /repos/{owner}/{repo}/labels', { ...ownerAndRepo(repository), name, ...looks });
}

/** Creates `needs-human` in its own colour, unless the repository has it. */
export async function createHoldLabel(writer: Writer, repository: Repository): Promise<void> {
  try {
    await createLabel(writer, repository, NEEDS_HUMAN);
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
