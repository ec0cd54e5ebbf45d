import type { Check } from '../../model/check.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { MERGE_METHODS, type BranchRules, type MergeMethod } from '../../model/pull-request.js';
import { allChecksOf, CHECK_PAGE, checksOf } from '../actions/checks.js';
import { readBatched, repositoryField } from '../client/batch.js';
import type { GitHub, ResponseData } from '../client/client.js';
import { GitHubError, isFailure, present } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { BranchChecksQuery, DefaultBranchFragment } from '../generated/graphql.js';

type Ruleset = ResponseData<'GET /repos/{owner}/{repo}/rules/branches/{branch}'>;
type RequiredChecks = BranchRules['requiredChecks'];

/** Rulesets and classic protection, by the two routes that need no admin. */
export async function readBranchRules(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<BranchRules> {
  const rules = await readRulesets(github, repository, branch);
  const classic = await readClassicChecks(github, repository, branch);

  const fromRulesets = rules
    .flatMap(
      (rule) => (rule.type === 'required_status_checks' && rule.parameters?.required_status_checks) || [],
    )
    .map((check) => ({ name: check.context, appId: check.integration_id ?? null }));
  const reviewRules = rules.flatMap((rule) => (rule.type === 'pull_request' && rule.parameters) || []);
  const linear = rules.some((rule) => rule.type === 'required_linear_history');
  const allows = (method: MergeMethod): boolean =>
    !(linear && method === 'merge') &&
    reviewRules.every((rule) => rule.allowed_merge_methods?.includes(method) ?? true);

  return {
    requiredChecks: [...fromRulesets, ...classic],
    mergeMethods: MERGE_METHODS.filter(allows),
    threadsMustBeResolved: reviewRules.some((rule) => rule.required_review_thread_resolution),
  };
}

/** What rulesets ask of people. Classic protection shows the same only to an admin. */
export interface ReviewRules {
  approvals: number;
  codeOwners: boolean;
}

export async function readReviewRules(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<ReviewRules> {
  const rules = await readRulesets(github, repository, branch);
  const reviews = rules.flatMap((rule) => (rule.type === 'pull_request' && rule.parameters) || []);
  return {
    approvals: Math.max(0, ...reviews.map((rule) => rule.required_approving_review_count)),
    codeOwners: reviews.some((rule) => rule.require_code_owner_review),
  };
}

async function readRulesets(github: GitHub, repository: Repository, branch: string): Promise<Ruleset> {
  try {
    const parameters = { ...ownerAndRepo(repository), branch };
    return await github.list(
      'GET /repos/{owner}/{repo}/rules/branches/{branch}',
      parameters,
      (rules) => rules,
    );
  } catch (thrown) {
    // A private repository on the free plan can have no rules, and GitHub says so with a 403.
    if (isFailure(thrown, 'refused', 403) && /upgrade to github/i.test(thrown.message)) return [];
    throw thrown;
  }
}

async function readClassicChecks(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<RequiredChecks> {
  const read = await github.get('GET /repos/{owner}/{repo}/branches/{branch}', {
    ...ownerAndRepo(repository),
    branch,
  });
  // GitHub leaves `protection` out for a token that may not see it, whatever its description says.
  const { protection } = read as Partial<typeof read>;
  if (read.protected && !protection) {
    throw new GitHubError('partial', 'the branch is protected, but the token cannot see what it requires');
  }
  const required = protection?.required_status_checks;
  if (!required || required.enforcement_level === 'off') return [];
  const { checks = [], contexts = [] } = required as Partial<typeof required>;
  // An App id of -1 means any App.
  const bound = checks.map(({ context, app_id }) => ({
    name: context,
    appId: app_id === -1 ? null : app_id,
  }));
  const unbound = contexts.filter((name) => !bound.some((check) => check.name === name));
  return [...bound, ...unbound.map((name) => ({ name, appId: null }))];
}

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

const BRANCH_CHECKS = /* GraphQL */ `
  query BranchChecks($owner: String!, $repo: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) {
      ref(qualifiedName: $ref) {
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
    }
  }
  ${CHECK_PAGE}
`;

/** The first hundred checks of each of a branch's last five commits, newest commit first. */
export async function readBranchChecks(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<Check[][]> {
  const variables = { ...ownerAndRepo(repository), ref: `refs/heads/${branch}` };
  const head = (await github.query<BranchChecksQuery>(BRANCH_CHECKS, variables)).repository?.ref?.target;
  const commits = nodesOf(head?.__typename === 'Commit' ? head.history : null, "the base's commits");
  return commits.map(({ statusCheckRollup }) =>
    statusCheckRollup ? checksOf(statusCheckRollup.contexts) : [],
  );
}

export async function readBranchHead(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<string> {
  const parameters = { ...ownerAndRepo(repository), branch };
  return (await github.get('GET /repos/{owner}/{repo}/branches/{branch}', parameters)).commit.sha;
}
