import type { Check } from '../../model/check.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { TipChecks } from '../../model/lane.js';
import { allChecksOf, CHECK_PAGE, checksOf, HEAD_RUNS, headRunsOf } from '../actions/checks.js';
import { readBatched, repositoryField, type Declare } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, present } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { DefaultBranchFragment, LastChecksFragment, TipFragment } from '../generated/graphql.js';

export interface BranchHead {
  repository: Repository;
  commit: string;
  url: string;
  checks: Check[];
}

export interface DefaultBranch {
  /** `null` where its head has no checks, or all of them passed. */
  unpassedHead: BranchHead | null;
  /** False only where every workflow file was read whole, and none has the word. */
  mayHaveSchedule: boolean;
}

const DEFAULT_BRANCH = /* GraphQL */ `
  fragment DefaultBranch on Repository {
    workflows: object(expression: "HEAD:.github/workflows") {
      __typename
      ... on Tree {
        entries {
          object {
            __typename
            ... on Blob {
              text
              isTruncated
            }
          }
        }
      }
    }
    defaultBranchRef {
      target {
        __typename
        ... on Commit {
          oid
          url
          statusCheckRollup {
            state
            contexts(first: 100) {
              ...CheckPage
            }
          }
        }
      }
    }
  }
  ${CHECK_PAGE}
`;

export function readDefaultBranches(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<DefaultBranch>>> {
  return readBatched(github, repositories, {
    name: 'DefaultBranches',
    size: 25,
    fragments: DEFAULT_BRANCH,
    field: (repository, declare) => `${repositoryField(repository, declare)} { ...DefaultBranch }`,
    fact: async (node: DefaultBranchFragment, repository) => ({
      unpassedHead: await unpassedHeadOf(github, repository, node),
      mayHaveSchedule: mayHaveSchedule(node),
    }),
  });
}

async function unpassedHeadOf(
  github: GitHub,
  repository: Repository,
  { defaultBranchRef }: DefaultBranchFragment,
): Promise<BranchHead | null> {
  // An empty repository has no branch.
  const head = defaultBranchRef && present(defaultBranchRef.target, "the default branch's head");
  if (head?.__typename !== 'Commit') return null;
  const { oid: commit, url, statusCheckRollup: rollup } = head;
  if (!rollup || rollup.state === 'SUCCESS') return null;
  const checks = await allChecksOf(github, { repository, commit }, rollup.contexts);
  if (!checks) throw new GitHubError('partial', "its head's checks could not be read whole");
  return { repository, commit, url, checks };
}

/** A folder that the token cannot read looks like none, so its absence proves nothing. */
function mayHaveSchedule({ workflows }: DefaultBranchFragment): boolean {
  if (workflows?.__typename !== 'Tree' || !workflows.entries) return true;
  return workflows.entries.some(({ object: file }) => {
    if (file?.__typename !== 'Blob') return !file;
    return file.text === null || file.isTruncated || file.text.includes('schedule');
  });
}

export interface Branch {
  repository: Repository;
  branch: string;
}

function refField(fragment: string): (key: Branch, declare: Declare) => string {
  return ({ repository, branch }, declare) =>
    `${repositoryField(repository, declare)} { ref(qualifiedName: ${declare('String!', `refs/heads/${branch}`)}) { ...${fragment} } }`;
}

const LAST_CHECKS = /* GraphQL */ `
  fragment LastChecks on Ref {
    target {
      __typename
      ... on Commit {
        history(first: 5) {
          nodes {
            statusCheckRollup {
              contexts(first: 100) {
                ...CheckPage
              }
            }
          }
        }
      }
    }
  }
  ${CHECK_PAGE}
`;

/** The first hundred checks of each of a branch's last five commits, newest commit first. */
export function readBranchChecks(
  github: GitHub,
  branches: readonly Branch[],
): Promise<Map<Branch, Known<Check[][]>>> {
  return readBatched(github, branches, {
    name: 'BranchChecks',
    size: 25,
    fragments: LAST_CHECKS,
    field: refField('LastChecks'),
    fact({ ref }: { ref: LastChecksFragment | null }) {
      const history = ref?.target?.__typename === 'Commit' ? ref.target.history : null;
      return nodesOf(history, "the base's commits").map(({ statusCheckRollup }) =>
        statusCheckRollup ? checksOf(statusCheckRollup.contexts) : [],
      );
    },
  });
}

// A push's suites are a commit's first. Scheduled runs add theirs without end, and show among the checks once they start.
const TIP = /* GraphQL */ `
  fragment Tip on Ref {
    target {
      __typename
      ... on Commit {
        oid
        statusCheckRollup {
          contexts(first: 100) {
            ...CheckPage
          }
        }
        checkSuites(first: 100) {
          ...HeadRuns
        }
      }
    }
  }
  ${CHECK_PAGE}
  ${HEAD_RUNS}
`;

/** What has run on the tip of each branch. `null` where its checks are too many, or changed while they were read. */
export function readTipChecks(
  github: GitHub,
  branches: readonly Branch[],
): Promise<Map<Branch, Known<TipChecks | null>>> {
  return readBatched(github, branches, {
    name: 'TipChecks',
    size: 25,
    fragments: TIP,
    field: refField('Tip'),
    async fact({ ref }: { ref: TipFragment | null }, { repository }) {
      const tip = present(ref?.target?.__typename === 'Commit' ? ref.target : null, "the branch's tip");
      const checks = await allChecksOf(
        github,
        { repository, commit: tip.oid },
        tip.statusCheckRollup?.contexts,
      );
      return checks && { checks, headRuns: headRunsOf(present(tip.checkSuites, 'the check suites')) };
    },
  });
}

export async function readBranchHead(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<string> {
  const parameters = { ...ownerAndRepo(repository), branch };
  return (await github.get('GET /repos/{owner}/{repo}/branches/{branch}', parameters)).commit.sha;
}
