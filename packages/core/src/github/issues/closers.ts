/** The pull requests that close an issue, by a keyword or by a link, in any state. */
import type { Issue, IssueSummary, Labelled } from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import { itemVariables } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, present } from '../client/failure.js';
import { countedNodesOf } from '../client/paging.js';
import type { ClosersFragment, IssueClosersQuery } from '../generated/graphql.js';
import { issueSummaryOf, SUMMARY } from './issues.js';
import { labelledOf, LABELS_WITH_HISTORY } from './labels.js';

export type Closer = IssueSummary & Labelled & Pick<Issue, 'body'>;

export const CLOSERS = /* GraphQL */ `
  fragment Closers on Issue {
    closedByPullRequestsReferences(first: 50, includeClosedPrs: true) {
      totalCount
      nodes {
        ...Summary
        ...LabelsWithHistory
        body
      }
    }
  }
  ${SUMMARY}
  ${LABELS_WITH_HISTORY}
`;

export async function closersOf(github: GitHub, issue: ClosersFragment): Promise<Closer[]> {
  const { nodes, isWhole } = countedNodesOf(issue.closedByPullRequestsReferences);
  if (!isWhole) throw new GitHubError('partial', "the issue's pull requests could not be read whole");
  const closers: Closer[] = [];
  for (const node of nodes) {
    const summary = issueSummaryOf(node);
    closers.push({ ...summary, ...(await labelledOf(github, summary, node)), body: node.body });
  }
  return closers;
}

const ISSUE_CLOSERS = /* GraphQL */ `
  query IssueClosers($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      issue(number: $number) {
        ...Closers
      }
    }
  }
  ${CLOSERS}
`;

export async function readClosers(github: GitHub, issue: Item): Promise<Closer[]> {
  const { repository } = await github.query<IssueClosersQuery>(ISSUE_CLOSERS, itemVariables(issue));
  return closersOf(github, present(repository?.issue, 'the issue'));
}

/** The addresses of the open ones. */
export async function listOpenClosers(github: GitHub, issue: Item): Promise<string[]> {
  return (await readClosers(github, issue)).filter(({ state }) => state === 'open').map(({ url }) => url);
}
