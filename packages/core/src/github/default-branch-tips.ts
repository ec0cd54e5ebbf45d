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

export interface DefaultBranch {
  /** `null` where its tip has no checks, or all of them passed. */
  troubledTip: TroubledTip | null;
  /** False only where every workflow file was read whole, and none has the word. */
  mayHaveSchedule: boolean;
}

const DEFAULT_TIP = /* GraphQL */ `
  fragment DefaultTip on Repository {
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
    name: 'DefaultBranchTips',
    size: 25,
    fragments: DEFAULT_TIP,
    field: (repository, declare) => `${repositoryField(repository, declare)} { ...DefaultTip }`,
    fact: async (node: DefaultTipFragment, repository) => ({
      troubledTip: await troubledTipOf(github, repository, node),
      mayHaveSchedule: mayHaveSchedule(node),
    }),
  });
}

async function troubledTipOf(
  github: GitHub,
  repository: Repository,
  { defaultBranchRef }: DefaultTipFragment,
): Promise<TroubledTip | null> {
  // An empty repository has no branch.
  const tip = defaultBranchRef && present(defaultBranchRef.target, "the default branch's tip");
  if (tip?.__typename !== 'Commit') return null;
  const { oid: commit, url, statusCheckRollup: rollup } = tip;
  if (!rollup || rollup.state === 'SUCCESS') return null;
  const checks = await readOnChecks(github, { repository, commit }, rollup.contexts);
  if (!checks) throw new GitHubError('partial', "its tip's checks could not be read whole");
  return { repository, commit, url, checks };
}

/** A folder that the token cannot read looks like none, so its absence proves nothing. */
function mayHaveSchedule({ workflows }: DefaultTipFragment): boolean {
  if (workflows?.__typename !== 'Tree' || !workflows.entries) return true;
  return workflows.entries.some(({ object: file }) => {
    if (file?.__typename !== 'Blob') return !file;
    return file.text === null || file.isTruncated || file.text.includes('schedule');
  });
}
