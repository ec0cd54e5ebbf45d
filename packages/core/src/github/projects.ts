import { projectAddress, type Project } from '../model/project.js';
import { nodesOf } from './batch.js';
import type { GitHub } from './client.js';
import { GitHubError, isFailure } from './failure.js';
import type { ProjectByIdQuery, ProjectByNumberQuery, ProjectFactsFragment } from './generated/projects.js';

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
          options {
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
  const project = await findProject(github, urlOrId).catch((thrown: unknown) => {
    if (isFailure(thrown, 'refused', 404)) return null;
    throw thrown;
  });
  if (!project) {
    const advice = "a workflow's own token sees no project, and a classic one needs the read:project scope";
    throw new GitHubError('refused', `this token sees no project ${urlOrId}: ${advice}`, 404);
  }
  const fields = nodesOf(project.fields, 'the fields').map((field) => ({
    name: field.name,
    type: field.dataType,
    options: 'options' in field ? field.options.map(({ name }) => name) : [],
  }));
  return { id: project.id, url: project.url, title: project.title, isPublic: project.public, fields };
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
