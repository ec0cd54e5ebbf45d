import { ownerAndRepo, type Item, type Repository } from '../model/item.js';
import type { Known } from '../model/known.js';
import type { Instant } from '../model/time.js';
import { nodesOf, present, readBatched, repositoryField } from './batch.js';
import type { GitHub, Variables } from './client.js';
import { GitHubError } from './failure.js';
import type { LockPageFragment, MoreLocksQuery } from './generated/unlocked-issues.js';

export interface UnlockedIssue extends Item {
  updatedAt: Instant;
}

const LOCK_PAGE = /* GraphQL */ `
  fragment LockPage on IssueConnection {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      number
      locked
      updatedAt
    }
  }
`;

const MORE_LOCKS = /* GraphQL */ `
  query MoreLocks($owner: String!, $repo: String!, $after: String) {
    repository(owner: $owner, name: $repo) {
      issues(first: 100, after: $after, states: [OPEN]) {
        ...LockPage
      }
    }
  }
  ${LOCK_PAGE}
`;

const MAX_PAGES = 20;

/** Each repository's open issues that are not locked. Pull requests are not among them. */
export function readUnlockedIssues(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<UnlockedIssue[]>>> {
  return readBatched(github, repositories, {
    name: 'UnlockedIssues',
    size: 25,
    fragments: LOCK_PAGE,
    field: (repository, declare) =>
      `${repositoryField(repository, declare)} { issues(first: 100, states: [OPEN]) { ...LockPage } }`,
    fact: ({ issues }: { issues: LockPageFragment }, repository) => readOn(github, repository, issues),
  });
}

async function readOn(
  github: GitHub,
  repository: Repository,
  first: LockPageFragment,
): Promise<UnlockedIssue[]> {
  const unlocked: UnlockedIssue[] = [];
  let page = first;
  for (let pages = 1; ; pages++) {
    for (const { number, locked, updatedAt } of nodesOf(page, 'the issues')) {
      if (!locked) unlocked.push({ repository, number, updatedAt: Date.parse(updatedAt) });
    }
    if (!page.pageInfo.hasNextPage) return unlocked;
    if (pages === MAX_PAGES) throw new GitHubError('partial', `it has more than ${pages * 100} open issues`);
    const variables: Variables = { ...ownerAndRepo(repository), after: page.pageInfo.endCursor };
    page = present((await github.query<MoreLocksQuery>(MORE_LOCKS, variables)).repository, 'it').issues;
  }
}
