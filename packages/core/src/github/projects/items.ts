import type { Board, Content, ContentState, Project, ProjectItem } from '../../model/project.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { nodesOf, present } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';
import type {
  BoardIssueFragment,
  BoardItemFragment,
  BoardPullRequestFragment,
  ProjectItemsQuery,
} from '../generated/graphql.js';
import { readProject } from './projects.js';

/** Linked pull requests are asked for by name: inside `fieldValues` they would cost twelve times the points. */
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
  fragment BoardItem on ProjectV2Item {
    id
    type
    content {
      __typename
      ...BoardIssue
      ...BoardPullRequest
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
  fragment BoardIssue on Issue {
    number
    title
    url
    issueState: state
    createdAt
    updatedAt
    closedAt
    author {
      ...Account
    }
    repository {
      nameWithOwner
      isPrivate
    }
    labels(first: 50) {
      totalCount
      nodes {
        name
      }
    }
  }
  fragment BoardPullRequest on PullRequest {
    number
    title
    url
    state
    isDraft
    createdAt
    updatedAt
    closedAt
    author {
      ...Account
    }
    repository {
      nameWithOwner
      isPrivate
    }
    labels(first: 50) {
      totalCount
      nodes {
        name
      }
    }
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
  ${ACCOUNT}
`;

const MAX_ITEMS = 10_000;
const PAGE_SIZE = 100;
const SMALL_PAGE_SIZE = 25;

/** A project with every item but the archived ones, by its URL or its node id. */
export async function readProjectBoard(github: GitHub, urlOrId: string): Promise<Board> {
  const project = await readProject(github, urlOrId);
  return { ...project, items: await readProjectItems(github, project) };
}

async function readProjectItems(github: GitHub, { id, fields }: Project): Promise<ProjectItem[]> {
  const linkedField = fields.find(({ type }) => type === 'LINKED_PULL_REQUESTS')?.name ?? '';
  const items = new Map<string, ProjectItem>();
  const variables = { id, linkedField, size: PAGE_SIZE, after: null as string | null };
  const ask = (): Promise<ProjectItemsQuery> => github.query(PROJECT_ITEMS, variables);
  for (;;) {
    const { node } = await ask().catch((thrown: unknown) => {
      // A full page can be more than GitHub answers in time.
      if (!isFailure(thrown, 'lost') || variables.size === SMALL_PAGE_SIZE) throw thrown;
      variables.size = SMALL_PAGE_SIZE;
      return ask();
    });
    const page = present(node?.__typename === 'ProjectV2' ? node.items : null, "the project's items");
    if (page.totalCount > MAX_ITEMS)
      throw new GitHubError('partial', `the board has over ${MAX_ITEMS} items`);
    for (const item of nodesOf(page, "the project's items")) items.set(item.id, itemOf(item));
    variables.after = page.pageInfo.endCursor;
    if (page.pageInfo.hasNextPage) continue;
    if (items.size < page.totalCount) throw new GitHubError('partial', 'the board changed while it was read');
    return [...items.values()];
  }
}

interface Counted<T> {
  totalCount: number;
  nodes: (T | null)[] | null;
}

/** Gives what came of a list, and notes its name if that is not all. */
type Take = <T>(name: string, list: Counted<T> | null) => T[];

function itemOf({ id, type, content: node, fieldValues, linked: value }: BoardItemFragment): ProjectItem {
  const unread: string[] = [];
  const take: Take = (name, list) => {
    const nodes = list?.nodes?.filter((entry) => entry !== null) ?? [];
    if (!list || nodes.length < list.totalCount) unread.push(name);
    return nodes;
  };
  const content = node && node.__typename !== 'DraftIssue' ? contentOf(node, take) : null;
  const pullRequests =
    value?.__typename === 'ProjectV2ItemFieldPullRequestValue'
      ? take('linked pull requests', value.pullRequests)
      : [];
  return {
    id,
    kind: content?.kind ?? (type === 'DRAFT_ISSUE' ? 'draft' : 'redacted'),
    content,
    values: valuesOf(fieldValues),
    linked: pullRequests.map(({ repository, number, state }) => ({
      repository: repository.nameWithOwner,
      number,
      state: STATES[state],
    })),
    unread,
  };
}

const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } satisfies Record<string, ContentState>;

function contentOf(node: BoardIssueFragment | BoardPullRequestFragment, take: Take): Content {
  const isIssue = 'issueState' in node;
  const requests = isIssue ? [] : take('review requests', node.reviewRequests);
  return {
    kind: isIssue ? 'issue' : 'pull-request',
    repository: node.repository.nameWithOwner,
    number: node.number,
    isPrivate: node.repository.isPrivate,
    title: node.title,
    url: node.url,
    author: loginOf(node.author),
    state: STATES[isIssue ? node.issueState : node.state],
    isDraft: !isIssue && node.isDraft,
    createdAt: Date.parse(node.createdAt),
    updatedAt: Date.parse(node.updatedAt),
    closedAt: node.closedAt === null ? null : Date.parse(node.closedAt),
    labels: take('labels', node.labels).map(({ name }) => name),
    reviewers: requests.flatMap(({ requestedReviewer: who }) =>
      who?.__typename === 'User' ? who.login : [],
    ),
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
