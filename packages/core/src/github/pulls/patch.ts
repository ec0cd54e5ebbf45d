/** What a head changes, and how a pull request came by that head. */
import { ownerAndRepo } from '../../model/item.js';
import {
  isWholePatch,
  NO_PATCH,
  type FilePatch,
  type HeadOrigin,
  type PatchParts,
  type PullRequest,
} from '../../model/pull-request.js';
import { ACCOUNT, loginOf } from '../client/accounts.js';
import { itemVariables } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { isFailure, present } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { HeadOriginQuery } from '../generated/graphql.js';

/** GitHub lists no more than this, and does not say when there were more. */
const MOST_FILES = 300;
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

/**
 * What this very head changes, which a pull request's own list of files does not promise. `null` where that cannot be
 * read whole: too many files, a binary one, or a change too large for GitHub to show.
 */
export async function readPatch(github: GitHub, pr: PullRequest): Promise<FilePatch[] | null> {
  const parts = await readPatchParts(github, pr);
  return isWholePatch(parts) ? parts.files : null;
}

/** For a reader to whom a part is better than none. */
export async function readPatchParts(
  github: GitHub,
  { repository, baseBranch, head }: PullRequest,
): Promise<PatchParts> {
  const parameters = { ...ownerAndRepo(repository), basehead: `${baseBranch}...${head}`, per_page: 1 };
  const comparison = await github
    .get('GET /repos/{owner}/{repo}/compare/{basehead}', parameters)
    .catch((thrown: unknown) => {
      if (isFailure(thrown, 'refused', 404) || isFailure(thrown, 'refused', 422)) return undefined;
      throw thrown;
    });
  if (!comparison?.files) return NO_PATCH;

  const whole = comparison.files.filter(({ patch, changes, status, sha }) =>
    patch
      ? patch.split('\n').filter((line) => /^[+-]/.test(line)).length === changes
      : changes === 0 && (status === 'renamed' || sha === EMPTY_BLOB),
  );
  return {
    files: whole.map(({ filename, previous_filename, status, patch = '', sha }) => ({
      path: filename,
      oldPath: previous_filename ?? null,
      status,
      hunks: patch,
      blob: sha,
    })),
    unreadable: comparison.files.filter((file) => !whole.includes(file)).map(({ filename }) => filename),
    isCut: comparison.files.length >= MOST_FILES,
  };
}

const HEAD_ORIGIN = /* GraphQL */ `
  query HeadOrigin($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
          nodes {
            __typename
            ... on HeadRefForcePushedEvent {
              createdAt
              actor {
                ...Account
              }
              beforeCommit {
                oid
              }
              afterCommit {
                oid
              }
            }
          }
        }
        commits(last: 1) {
          nodes {
            commit {
              oid
              author {
                user {
                  login
                }
              }
              parents(first: 1) {
                nodes {
                  oid
                }
              }
            }
          }
        }
      }
    }
  }
  ${ACCOUNT}
`;

/** `null` unless a force-push or a merge that GitHub signed made this head. Only those say truly who did, and when. */
export async function readHeadOrigin(github: GitHub, pr: PullRequest): Promise<HeadOrigin | null> {
  const { repository } = await github.query<HeadOriginQuery>(HEAD_ORIGIN, itemVariables(pr));
  const { timelineItems, commits } = present(repository?.pullRequest, 'the pull request');

  const [push] = nodesOf(timelineItems, 'the timeline');
  if (push?.__typename === 'HeadRefForcePushedEvent' && push.afterCommit?.oid === pr.head) {
    const { beforeCommit, actor, createdAt } = push;
    return beforeCommit && { from: beforeCommit.oid, by: loginOf(actor), at: Date.parse(createdAt) };
  }
  const merge = nodesOf(commits, 'the commits')[0]?.commit;
  if (merge?.oid !== pr.head || pr.headMerge !== 'by-github') return null;
  const from = present(nodesOf(merge.parents, 'the parents')[0], 'the first parent').oid;
  return { from, by: merge.author?.user?.login ?? null, at: pr.headCommittedAt };
}
