import type { Login } from '../../model/account.js';
import type { Labelled } from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemVariables } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, present } from '../client/failure.js';
import { countedNodesOf } from '../client/paging.js';
import type { IssueClosersQuery } from '../generated/graphql.js';
import { labelledOf, LABELS_WITH_HISTORY } from './labels.js';

export interface Closer extends Item, Labelled {
  author: Login | null;
  body: string;
  url: string;
  closed: boolean;
}

const ISSUE_CLOSERS = /* GraphQL */ `
  query IssueClosers($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      issue(number: $number) {
        closedByPullRequestsReferences(first: 50, includeClosedPrs: true) {
          totalCount
          nodes {
            number
            body
            url
            closed
            author {
              ...Account
            }
            repository {
              nameWithOwner
            }
            ...LabelsWithHistory
          }
        }
      }
    }
  }
  ${ACCOUNT}
  ${LABELS_WITH_HISTORY}
`;

/** The pull requests that close an issue, by a keyword or by a link, in any state. */
export async function readClosers(github: GitHub, issue: Item): Promise<Closer[]> {
  const { repository } = await github.query<IssueClosersQuery>(ISSUE_CLOSERS, itemVariables(issue));
  const { nodes, isWhole } = countedNodesOf(
    present(repository?.issue, 'the issue').closedByPullRequestsReferences,
  );
  if (!isWhole) throw new GitHubError('partial', "the issue's pull requests could not be read whole");
  const closers: Closer[] = [];
  for (const node of nodes) {
    const item = { repository: node.repository.nameWithOwner, number: node.number };
    closers.push({
      ...item,
      author: loginOf(node.author),
      body: node.body,
      url: node.url,
      closed: node.closed,
      ...(await labelledOf(github, item, node)),
    });
  }
  return closers;
}

/** The addresses of the open ones. */
export async function listOpenClosers(github: GitHub, issue: Item): Promise<string[]> {
  return (await readClosers(github, issue)).filter(({ closed }) => !closed).map(({ url }) => url);
}
