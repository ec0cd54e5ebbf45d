/** Pull requests that build on one another: by their branches alone, or in one of GitHub's native stacks. */
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { PullRequest, PullRequestBelow } from '../../model/pull-request.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import type { GitHub } from '../client/client.js';
import { present } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { PullRequestsFromQuery } from '../generated/graphql.js';

const PULL_REQUESTS_FROM = /* GraphQL */ `
  query PullRequestsFrom($owner: String!, $repo: String!, $branch: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) {
      ref(qualifiedName: $ref) {
        target {
          oid
        }
      }
      open: pullRequests(headRefName: $branch, states: OPEN, first: 100) {
        ...BelowPage
      }
      ended: pullRequests(
        headRefName: $branch
        states: [CLOSED, MERGED]
        first: 100
        orderBy: { field: CREATED_AT, direction: DESC }
      ) {
        ...BelowPage
      }
    }
  }
  fragment BelowPage on PullRequestConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      number
      state
      baseRefName
      headRefOid
      isCrossRepository
      author {
        ...Account
      }
    }
  }
  ${ACCOUNT}
`;

/** The pull requests from this one's base, newest first. `null` where the open ones cannot be read whole. */
export async function readPullRequestsBelow(
  github: GitHub,
  { repository, baseBranch, defaultBranch }: PullRequest,
): Promise<PullRequestBelow[] | null> {
  const found = await readPullRequestsFrom(github, repository, baseBranch);
  const merged = found?.find(({ state }) => state === 'MERGED');
  if (merged && merged.baseBranch !== defaultBranch)
    merged.below = await readPullRequestsFrom(github, repository, merged.baseBranch);
  return found;
}

/** A fork's branch of the same name is another branch. Of those that have ended, the newest hundred are enough. */
async function readPullRequestsFrom(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<PullRequestBelow[] | null> {
  const variables = { ...ownerAndRepo(repository), branch, ref: `refs/heads/${branch}` };
  const answer = await github.query<PullRequestsFromQuery>(PULL_REQUESTS_FROM, variables);
  const { ref, open, ended } = present(answer.repository, 'the repository');
  if (open.pageInfo.hasNextPage) return null;
  return [open, ended]
    .flatMap((page) => nodesOf(page, 'the pull requests'))
    .filter(({ isCrossRepository }) => !isCrossRepository)
    .map(({ number, author, state, baseRefName, headRefOid }) => ({
      number,
      author: loginOf(author),
      state,
      baseBranch: baseRefName,
      branchMovedOn: state !== 'OPEN' && ref !== null && ref.target?.oid !== headRefOid,
    }))
    .sort((a, b) => b.number - a.number);
}

/**
 * The branch that its native stack lands on, or `null` if it is in none. GraphQL is not asked, as a server that has
 * no stacks would refuse the whole query.
 */
export async function readStackBase(github: GitHub, { repository, number }: Item): Promise<string | null> {
  const parameters = { ...ownerAndRepo(repository), pull_number: number };
  const { stack } = await github.get('GET /repos/{owner}/{repo}/pulls/{pull_number}', parameters);
  return stack?.base.ref ?? null;
}
