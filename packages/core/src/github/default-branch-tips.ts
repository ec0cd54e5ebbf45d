import type { Check } from '../model/check.js';
import type { Repository } from '../model/item.js';
import type { Known } from '../model/known.js';
import { present, readBatched, repositoryField } from './batch.js';
import { CHECK_PAGE, readOnChecks } from './checks.js';
import type { GitHub } from './client.js';
import { GitHubError } from './failure.js';
import type { DefaultTipFragment } from './generated/default-branch-tips.js';

export interface TroubledTip {
  repository: Repository;
  commit: string;
  url: string;
  checks: Check[];
}

const DEFAULT_TIP = /* GraphQL */ `
  fragment DefaultTip on Repository {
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

/** Each default branch's tip with its checks, or `null` where it has none or all of them passed. */
export function readTroubledTips(
  github: GitHub,
  repositories: readonly Repository[],
): Promise<Map<Repository, Known<TroubledTip | null>>> {
  return readBatched(github, repositories, {
    name: 'DefaultBranchTips',
    size: 25,
    fragments: DEFAULT_TIP,
    field: (repository, declare) => `${repositoryField(repository, declare)} { ...DefaultTip }`,
    fact: async ({ defaultBranchRef }: DefaultTipFragment, repository) => {
      // An empty repository has no branch.
      const tip = defaultBranchRef && present(defaultBranchRef.target, "the default branch's tip");
      if (tip?.__typename !== 'Commit') return null;
      const { oid: commit, url, statusCheckRollup: rollup } = tip;
      if (!rollup || rollup.state === 'SUCCESS') return null;
      const checks = await readOnChecks(github, { repository, commit }, rollup.contexts);
      if (!checks) throw new GitHubError('partial', "its tip's checks could not be read whole");
      return { repository, commit, url, checks };
    },
  });
}
