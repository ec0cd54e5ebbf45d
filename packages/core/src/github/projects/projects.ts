import type { Comment } from '../../model/issue.js';
import { projectAddress, type Project } from '../../model/project.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import type { GitHub, Writer } from '../client/client.js';
import { GitHubError, nullIfMissing, present } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type {
  CreateStatusUpdateMutation,
  NewestStatusUpdateQuery,
  ProjectByIdQuery,
  ProjectByNumberQuery,
  ProjectFactsFragment,
  SelectOptionMutation,
} from '../generated/graphql.js';

/** A project has at most 50 fields. */
const PROJECT_FACTS = /* GraphQL */ `
  fragment ProjectFacts on ProjectV2 {
    id
    url
    title
    public
    fields(first: 100) {
      nodes {
        ... on ProjectV2FieldCommon {
          name
          dataType
        }
        ... on ProjectV2SingleSelectField {
          id
          options {
            id
            name
          }
        }
      }
    }
  }
`;

const PROJECT_BY_NUMBER = /* GraphQL */ `
  query ProjectByNumber($owner: String!, $number: Int!) {
    repositoryOwner(login: $owner) {
      ... on ProjectV2Owner {
        projectV2(number: $number) {
          ...ProjectFacts
        }
      }
    }
  }
  ${PROJECT_FACTS}
`;

const PROJECT_BY_ID = /* GraphQL */ `
  query ProjectById($id: ID!) {
    node(id: $id) {
      __typename
      ...ProjectFacts
    }
  }
  ${PROJECT_FACTS}
`;

/** A project and its fields, by its URL or its node id. */
export async function readProject(github: GitHub, urlOrId: string): Promise<Project> {
  const project = await requireProject(github, urlOrId);
  const fields = nodesOf(project.fields, 'the fields').map((field) => ({
    name: field.name,
    type: field.dataType,
    options: 'options' in field ? field.options.map(({ name }) => name) : [],
  }));
  return { id: project.id, url: project.url, title: project.title, isPublic: project.public, fields };
}

async function requireProject(github: GitHub, urlOrId: string): Promise<ProjectFactsFragment> {
  const project = await nullIfMissing(findProject(github, urlOrId));
  if (project) return project;
  const advice = "a workflow's own token sees no project, and a classic one needs the read:project scope";
  throw new GitHubError('refused', `this token sees no project ${urlOrId}: ${advice}`, 404);
}

async function findProject(github: GitHub, urlOrId: string): Promise<ProjectFactsFragment | null> {
  const address = projectAddress(urlOrId);
  if (address) {
    const { repositoryOwner } = await github.query<ProjectByNumberQuery>(PROJECT_BY_NUMBER, { ...address });
    return repositoryOwner?.projectV2 ?? null;
  }
  const { node } = await github.query<ProjectByIdQuery>(PROJECT_BY_ID, { id: urlOrId });
  return node?.__typename === 'ProjectV2' ? node : null;
}

/** A single select, with the node ids that a write to it needs. */
export interface SelectField {
  project: string;
  id: string;
  options: { id: string; name: string }[];
}

/** The name matches in any letter case. */
export async function readSelectField(github: GitHub, urlOrId: string, name: string): Promise<SelectField> {
  const project = await requireProject(github, urlOrId);
  const field = nodesOf(project.fields, 'the fields').find(
    (one) => one.name.toLowerCase() === name.toLowerCase(),
  );
  if (field && 'options' in field) return { project: project.id, id: field.id, options: field.options };
  throw new GitHubError('partial', `the board has no single-select ${name} field`);
}

const SELECT_OPTION = /* GraphQL */ `
  mutation SelectOption($project: ID!, $field: ID!, $item: ID!, $option: String!) {
    updateProjectV2ItemFieldValue(
      input: { projectId: $project, fieldId: $field, itemId: $item, value: { singleSelectOptionId: $option } }
    ) {
      projectV2Item {
        id
      }
    }
  }
`;

/** `item` and `option` are ids. */
export async function selectOption(
  writer: Writer,
  { project, id }: SelectField,
  item: string,
  option: string,
): Promise<void> {
  const answer = await writer.mutate<SelectOptionMutation>(SELECT_OPTION, {
    project,
    field: id,
    item,
    option,
  });
  present(answer.updateProjectV2ItemFieldValue?.projectV2Item, 'the item');
}

export interface StatusUpdate extends Pick<Comment, 'author' | 'body' | 'createdAt'> {
  id: string;
}

const NEWEST_STATUS_UPDATE = /* GraphQL */ `
  query NewestStatusUpdate($id: ID!) {
    node(id: $id) {
      __typename
      ... on ProjectV2 {
        statusUpdates(first: 1, orderBy: { field: CREATED_AT, direction: DESC }) {
          nodes {
            id
            body
            createdAt
            creator {
              ...Account
            }
          }
        }
      }
    }
  }
  ${ACCOUNT}
`;

/** `null` for a project that has had none. */
export async function readNewestStatusUpdate(
  github: GitHub,
  projectId: string,
): Promise<StatusUpdate | null> {
  const { node } = await github.query<NewestStatusUpdateQuery>(NEWEST_STATUS_UPDATE, { id: projectId });
  const [update] = nodesOf(
    node?.__typename === 'ProjectV2' ? node.statusUpdates : null,
    'the status updates',
  );
  if (!update) return null;
  const { id, creator, body, createdAt } = update;
  return { id, author: loginOf(creator), body: body ?? '', createdAt: Date.parse(createdAt) };
}

const CREATE_STATUS_UPDATE = /* GraphQL */ `
  mutation CreateStatusUpdate($projectId: ID!, $status: ProjectV2StatusUpdateStatus!, $body: String!) {
    createProjectV2StatusUpdate(input: { projectId: $projectId, status: $status, body: $body }) {
      statusUpdate {
        id
        project {
          url
        }
      }
    }
  }
`;

const STATUSES = { 'on-track': 'ON_TRACK', 'at-risk': 'AT_RISK', 'off-track': 'OFF_TRACK' };

/** An update has no address of its own, so `url` is the project's. */
export async function createStatusUpdate(
  writer: Writer,
  projectId: string,
  { status, body }: { status: keyof typeof STATUSES; body: string },
): Promise<{ id: string; url: string }> {
  const variables = { projectId, status: STATUSES[status], body };
  const answer = await writer.mutate<CreateStatusUpdateMutation>(CREATE_STATUS_UPDATE, variables);
  const { id, project } = present(answer.createProjectV2StatusUpdate?.statusUpdate, 'the status update');
  return { id, url: project.url };
}
