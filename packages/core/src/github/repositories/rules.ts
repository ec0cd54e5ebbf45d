/** What a branch's rulesets and classic protection ask for. */
import { ownerAndRepo, type Repository } from '../../model/item.js';
import { MERGE_METHODS, type BranchRules, type MergeMethod } from '../../model/pull-request.js';
import type { GitHub, ResponseData } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';
import type { BindingProtectionQuery } from '../generated/graphql.js';

type Ruleset = ResponseData<'GET /repos/{owner}/{repo}/rules/branches/{branch}'>;
type Protection = ResponseData<'GET /repos/{owner}/{repo}/branches/{branch}'>['protection'];
type RequiredChecks = BranchRules['requiredChecks'];

/** The types of rule that the poll evaluates itself, and those that hold no pull request back. */
const UNDERSTOOD_RULES = [
  'pull_request',
  'required_status_checks',
  'required_linear_history',
  'required_signatures',
  'merge_queue',
  'update',
  'creation',
  'deletion',
  'non_fast_forward',
  'branch_name_pattern',
  'tag_name_pattern',
  'copilot_code_review',
];

/** Rulesets and classic protection together. It needs no admin. */
export async function readBranchRules(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<BranchRules> {
  const rules = await readRulesets(github, repository, branch);
  const protection = await readProtection(github, repository, branch);
  const types = new Set<string>(rules.map(({ type }) => type));
  const requiresSignatures =
    types.has('required_signatures') ||
    (protection?.enabled === true && (await protectionRequiresSignatures(github, repository, branch)));

  const fromRulesets = rules
    .flatMap(
      (rule) => (rule.type === 'required_status_checks' && rule.parameters?.required_status_checks) || [],
    )
    .map((check) => ({ name: check.context, appId: check.integration_id ?? null }));
  const reviewRules = rules.flatMap((rule) => (rule.type === 'pull_request' && rule.parameters) || []);
  const [queue] = rules.flatMap((rule) => (rule.type === 'merge_queue' && rule.parameters) || []);
  const allows = (method: MergeMethod): boolean =>
    !(types.has('required_linear_history') && method === 'merge') &&
    // GitHub cannot sign the commits that a rebase makes.
    !(requiresSignatures && method === 'rebase') &&
    reviewRules.every((rule) => rule.allowed_merge_methods?.includes(method) ?? true);

  return {
    requiredChecks: [...fromRulesets, ...classicChecksOf(protection)],
    mergeMethods: MERGE_METHODS.filter(allows),
    threadsMustBeResolved: reviewRules.some((rule) => rule.required_review_thread_resolution),
    queueMethod: MERGE_METHODS.find((method) => method.toUpperCase() === queue?.merge_method),
    requiresSignatures,
    restrictsUpdates: types.has('update'),
    unevaluated: [...types].filter((type) => !UNDERSTOOD_RULES.includes(type)),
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

/** The part of classic protection that anyone may read. */
async function readProtection(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<Protection | undefined> {
  const read = await github.get('GET /repos/{owner}/{repo}/branches/{branch}', {
    ...ownerAndRepo(repository),
    branch,
  });
  // GitHub leaves `protection` out for a token that may not see it, whatever its description says.
  const { protection } = read as Partial<typeof read>;
  if (read.protected && !protection) {
    throw new GitHubError('partial', 'the branch is protected, but the token cannot see what it requires');
  }
  return protection;
}

function classicChecksOf(protection: Protection | undefined): RequiredChecks {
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

const BINDING_PROTECTION = /* GraphQL */ `
  query BindingProtection($owner: String!, $repo: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) {
      ref(qualifiedName: $ref) {
        refUpdateRule {
          requiresSignatures
        }
      }
    }
  }
`;

/** REST tells only an admin. GraphQL tells only those whom the rule binds, which an admin may not be. */
async function protectionRequiresSignatures(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<boolean> {
  const names = ownerAndRepo(repository);
  const asAdmin = await nullIfRefused(
    github.get('GET /repos/{owner}/{repo}/branches/{branch}/protection', { ...names, branch }),
  );
  if (asAdmin) return asAdmin.required_signatures?.enabled ?? false;
  const variables = { ...names, ref: `refs/heads/${branch}` };
  const binding = await nullIfRefused(github.query<BindingProtectionQuery>(BINDING_PROTECTION, variables));
  return binding?.repository?.ref?.refUpdateRule?.requiresSignatures ?? false;
}

async function nullIfRefused<T>(request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (thrown) {
    if (isFailure(thrown, 'refused', 403) || isFailure(thrown, 'refused', 404)) return null;
    throw thrown;
  }
}
