import type { Login } from '../model/account.js';
import type { Instant } from '../model/time.js';
import { ACCOUNT, loginOf } from './account.js';
import { nodesOf, present } from './batch.js';
import type { GitHub, Writer } from './client.js';
import type { CreateStatusUpdateMutation, NewestStatusUpdateQuery } from './generated/project-updates.js';

export interface StatusUpdate {
  id: string;
  author: Login | null;
  body: string;
  createdAt: Instant;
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
