import { NEEDS_HUMAN, NEEDS_OPERATOR_APPROVAL } from '../model/issue.js';
import type { Repository } from '../model/item.js';
import type { Known } from '../model/known.js';
import type { MergeMethod } from '../model/pull-request.js';
import { readBatched, repositoryField } from './batch.js';
import { readRulesets } from './branch-rules.js';
import type { GitHub } from './client.js';
import type { RepositorySetupFragment } from './generated/repository-setup.js';

export interface RepositorySetup {
  mergeMethods: MergeMethod[];
  /** On the default branch. */
  hasMergeQueue: boolean;
  /** Those of our two labels that it lacks. */
  missingLabels: string[];
}

const REPOSITORY_SETUP = /* GraphQL */ `
  fragment RepositorySetup on Repository {
    rebaseMergeAllowed
    squashMergeAllowed
    mergeCommitAllowed
    mergeQueue {
      id
    }
  }
`;

type Labels = Record<'hold' | 'approval', object | null>;

export function readRepositorySetups(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<RepositorySetup>>> {
  return readBatched(github, repositories, {
    name: 'RepositorySetups',
    size: 50,
    fragments: REPOSITORY_SETUP,
    field: (repository, declare) => `${repositoryField(repository, declare)} {
      ...RepositorySetup
      hold: label(name: ${declare('String!', NEEDS_HUMAN)}) { id }
      approval: label(name: ${declare('String!', NEEDS_OPERATOR_APPROVAL)}) { id }
    }`,
    fact: (node: RepositorySetupFragment & Labels) => {
      const allowed = {
        rebase: node.rebaseMergeAllowed,
        squash: node.squashMergeAllowed,
        merge: node.mergeCommitAllowed,
      };
      return {
        mergeMethods: (['rebase', 'squash', 'merge'] as const).filter((method) => allowed[method]),
        hasMergeQueue: node.mergeQueue !== null,
        missingLabels: [
          ...(node.hold ? [] : [NEEDS_HUMAN]),
          ...(node.approval ? [] : [NEEDS_OPERATOR_APPROVAL]),
        ],
      };
    },
  });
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
