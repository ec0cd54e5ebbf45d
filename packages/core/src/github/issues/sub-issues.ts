/** Makes sub-issues and links them. GraphQL opens an issue under its parent in one write, so no crash leaves an orphan. */
import type { Item } from '../../model/item.js';
import { itemVariables } from '../client/batch.js';
import type { GitHub, Writer } from '../client/client.js';
import { present } from '../client/failure.js';
import { countedNodesOf } from '../client/paging.js';
import type { CreateSubIssueMutation, ParentIdsQuery } from '../generated/graphql.js';
import type { NewIssue } from './issues.js';

/** An issue as a mutation names it. */
export interface IssueNode {
  id: string;
  number: number;
}

export interface ParentIds {
  repositoryId: string;
  parentIssueId: string;
  /** By their URLs. */
  subIssues: Map<string, IssueNode>;
}

const PARENT_IDS = /* GraphQL */ `
  query ParentIds($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      id
      issue(number: $number) {
        id
        subIssues(first: 100) {
          totalCount
          nodes {
            id
            number
            url
          }
        }
      }
    }
  }
`;

export async function readParentIds(github: GitHub, parent: Item): Promise<ParentIds> {
  const answer = await github.query<ParentIdsQuery>(PARENT_IDS, itemVariables(parent));
  const repository = present(answer.repository, 'the repository');
  const { id, subIssues } = present(repository.issue, 'the issue');
  return {
    repositoryId: repository.id,
    parentIssueId: id,
    subIssues: new Map(countedNodesOf(subIssues).nodes.map((node) => [node.url, node])),
  };
}

const CREATE_SUB_ISSUE = /* GraphQL */ `
  mutation CreateSubIssue($repositoryId: ID!, $parentIssueId: ID!, $title: String!, $body: String!) {
    createIssue(
      input: { repositoryId: $repositoryId, parentIssueId: $parentIssueId, title: $title, body: $body }
    ) {
      issue {
        id
        number
      }
    }
  }
`;

export async function createSubIssue(
  writer: Writer,
  { repositoryId, parentIssueId }: ParentIds,
  { title, body }: Pick<NewIssue, 'title' | 'body'>,
): Promise<IssueNode> {
  const variables = { repositoryId, parentIssueId, title, body };
  const { createIssue } = await writer.mutate<CreateSubIssueMutation>(CREATE_SUB_ISSUE, variables);
  return present(createIssue?.issue, 'the new issue');
}

const ADD_BLOCKER = /* GraphQL */ `
  mutation AddBlocker($issue: ID!, $blocker: ID!) {
    addBlockedBy(input: { issueId: $issue, blockingIssueId: $blocker }) {
      issue {
        id
      }
    }
  }
`;

export async function addBlocker(writer: Writer, issue: IssueNode, blocker: IssueNode): Promise<void> {
  await writer.mutate(ADD_BLOCKER, { issue: issue.id, blocker: blocker.id });
}
