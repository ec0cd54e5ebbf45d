import type { IssueState } from '../../model/issue.js';
import type { Board, Project, ProjectItem } from '../../model/project.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, isFailure, nullIfMissing, present } from '../client/failure.js';
import { countedNodesOf, nodesOf, pageOf, readPages } from '../client/paging.js';
import type { BoardItemFragment, OneProjectItemQuery, ProjectItemsQuery } from '../generated/graphql.js';
import { issueSummaryOf, SUMMARY } from '../issues/issues.js';
import { LABEL_NAMES, labelListOf } from '../issues/labels.js';
import { readProject } from './projects.js';

/** Linked pull requests are asked for by name: inside `fieldValues` they would cost twelve times the points. */
const BOARD_ITEM = /* GraphQL */ `
  fragment BoardItem on ProjectV2Item {
    id
    type
    content {
      __typename
      ...BoardContent
    }
    fieldValues(first: 100) {
      nodes {
        __typename
        ... on ProjectV2ItemFieldValueCommon {
          field {
            ... on ProjectV2FieldCommon {
              name
            }
          }
        }
        ... on ProjectV2ItemFieldTextValue {
          text
        }
        ... on ProjectV2ItemFieldSingleSelectValue {
          name
        }
      }
    }
    linked: fieldValueByName(name: $linkedField) {
      __typename
      ... on ProjectV2ItemFieldPullRequestValue {
        pullRequests(first: 20) {
          totalCount
          nodes {
            number
            state
            repository {
              nameWithOwner
            }
          }
        }
      }
    }
  }
  fragment BoardContent on IssueOrPullRequest {
    ...Summary
    ... on Labelable {
      labels(first: 50) {
        ...LabelNames
      }
    }
    ... on PullRequest {
      isDraft
      reviewRequests(first: 50) {
        totalCount
        nodes {
          requestedReviewer {
            __typename
            ... on User {
              login
            }
          }
        }
      }
    }
  }
  ${SUMMARY}
  ${LABEL_NAMES}
`;

const PROJECT_ITEMS = /* GraphQL */ `
  query ProjectItems($id: ID!, $linkedField: String!, $size: Int!, $after: String) {
    node(id: $id) {
      __typename
      ... on ProjectV2 {
        items(first: $size, after: $after) {
          totalCount
          pageInfo {
            hasNextPage
            endCursor
          }
          nodes {
            ...BoardItem
          }
        }
      }
    }
  }
  ${BOARD_ITEM}
`;

const ONE_PROJECT_ITEM = /* GraphQL */ `
  query OneProjectItem($id: ID!, $linkedField: String!) {
    node(id: $id) {
      __typename
      ... on ProjectV2Item {
        isArchived
        ...BoardItem
      }
    }
  }
  ${BOARD_ITEM}
`;

const MAX_ITEMS = 10_000;
const PAGE_SIZE = 100;
const SMALL_PAGE_SIZE = 25;

/** A project with every item but the archived ones, by its URL or its node id. */
export async function readProjectBoard(github: GitHub, urlOrId: string): Promise<Board> {
  const project = await readProject(github, urlOrId);
  return { ...project, items: await readProjectItems(github, project) };
}

/** By its node id. `null` for one that was archived or taken off the board. */
export async function readProjectItem(
  github: GitHub,
  project: Project,
  id: string,
): Promise<ProjectItem | null> {
  const variables = { id, linkedField: linkedFieldOf(project) };
  const answer = await nullIfMissing(github.query<OneProjectItemQuery>(ONE_PROJECT_ITEM, variables));
  const node = answer?.node;
  return node?.__typename === 'ProjectV2Item' && !node.isArchived ? itemOf(node) : null;
}

function linkedFieldOf({ fields }: Project): string {
  return fields.find(({ type }) => type === 'LINKED_PULL_REQUESTS')?.name ?? '';
}

async function readProjectItems(github: GitHub, project: Project): Promise<ProjectItem[]> {
  const { id } = project;
  const linkedField = linkedFieldOf(project);
  let size = PAGE_SIZE;
  let total = 0;
  const all = await readPages(async (after) => {
    const ask = (): Promise<ProjectItemsQuery> =>
      github.query(PROJECT_ITEMS, { id, linkedField, size, after });
    const { node } = await ask().catch((thrown: unknown) => {
      // A full page can be more than GitHub answers in time.
      if (!isFailure(thrown, 'lost') || size === SMALL_PAGE_SIZE) throw thrown;
      size = SMALL_PAGE_SIZE;
      return ask();
    });
    const page = present(node?.__typename === 'ProjectV2' ? node.items : null, "the project's items");
    total = page.totalCount;
    if (total > MAX_ITEMS) throw new GitHubError('partial', `the board has over ${MAX_ITEMS} items`);
    return pageOf(page, "the project's items");
  });
  const items = new Map(all.map((item) => [item.id, itemOf(item)]));
  if (items.size < total) throw new GitHubError('partial', 'the board changed while it was read');
  return [...items.values()];
}

const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } satisfies Record<string, IssueState>;

function itemOf({ id, type, content, fieldValues, linked: field }: BoardItemFragment): ProjectItem {
  const node = content?.__typename === 'DraftIssue' ? null : content;
  const pullRequest = node?.__typename === 'PullRequest' ? node : null;
  const labels = node && labelListOf(node.labels);
  const requests = pullRequest && countedNodesOf(pullRequest.reviewRequests);
  const linked =
    field?.__typename === 'ProjectV2ItemFieldPullRequestValue' ? countedNodesOf(field.pullRequests) : null;
  const lists = { 'review requests': requests, labels, 'linked pull requests': linked };
  const summary = node && issueSummaryOf(node);
  return {
    id,
    kind: summary?.kind ?? (type === 'DRAFT_ISSUE' ? 'draft' : 'redacted'),
    content: summary && {
      ...summary,
      isDraft: pullRequest?.isDraft ?? false,
      labels: labels?.names ?? [],
      reviewers: (requests?.nodes ?? []).flatMap(({ requestedReviewer: who }) =>
        who?.__typename === 'User' ? who.login : [],
      ),
    },
    values: valuesOf(fieldValues),
    linked: (linked?.nodes ?? []).map(({ repository, number, state }) => ({
      repository: repository.nameWithOwner,
      number,
      state: STATES[state],
    })),
    unread: Object.entries(lists).flatMap(([name, list]) => (list && !list.isWhole ? name : [])),
  };
}

function valuesOf(values: BoardItemFragment['fieldValues']): Record<string, string> {
  const entries = nodesOf(values, "an item's fields").flatMap((value): [string, string][] => {
    if (value.__typename === 'ProjectV2ItemFieldTextValue' && value.text)
      return [[value.field.name, value.text]];
    if (value.__typename === 'ProjectV2ItemFieldSingleSelectValue' && value.name) {
      return [[value.field.name, value.name]];
    }
    return [];
  });
  return Object.fromEntries(entries);
}
