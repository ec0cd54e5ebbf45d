/** Writes to a pull request. Those that move its commits name the head that was judged. */
import type { Endpoints } from '@octokit/types';
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { MergeMethod, PullRequest } from '../../model/pull-request.js';
import type { GitHub, ResponseData, Writer } from '../client/client.js';
import { isFailure } from '../client/failure.js';

/** Why GitHub refused a write. `undefined` if it did not. */
export type WriteRefusal = { status: number | undefined; cause: string } | undefined;

/** After waiting for a rate limit, the approval and the checks would have to be read again. */
const AT_ONCE = { waits: 0 };

export interface MergeChoice {
  method: MergeMethod;
  /** In place of the repository's default for the new commit's message. */
  message?: string;
}

function mergeParameters(pr: PullRequest, choice?: MergeChoice): MergeParameters {
  const how = { merge_method: choice?.method, commit_message: choice?.message };
  return { ...ownerAndRepo(pr.repository), pull_number: pr.number, sha: pr.head, ...how };
}

type MergeParameters = Endpoints['PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge']['parameters'];

/** It uses the caller's right to bypass rules, unasked. */
export function merge(writer: Writer, pr: PullRequest, choice: MergeChoice): Promise<WriteRefusal> {
  const route = 'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge';
  return refusalOf(writer.send(route, mergeParameters(pr, choice), AT_ONCE));
}

export type AsyncMerge = ResponseData<'GET /repos/{owner}/{repo}/pulls/{pull_number}/merge-async/{uuid}'>;

/**
 * Asks GitHub to merge in the background, which bypasses no rule unasked. With no `choice` it joins the queue, which has its own
 * method. In a native stack the open entries below go with it.
 */
export function startAsyncMerge(writer: Writer, pr: PullRequest, choice?: MergeChoice): Promise<AsyncMerge> {
  return writer.send(
    'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge-async',
    {
      ...mergeParameters(pr, choice),
      merge_action: choice ? 'direct_merge' : 'merge_queue',
    },
    AT_ONCE,
  );
}

export function readAsyncMerge(
  github: GitHub,
  { repository, number }: Item,
  uuid: string,
): Promise<AsyncMerge> {
  const parameters = { ...ownerAndRepo(repository), pull_number: number, uuid };
  return github.get('GET /repos/{owner}/{repo}/pulls/{pull_number}/merge-async/{uuid}', parameters);
}

const ENQUEUE = /* GraphQL */ `
  mutation Enqueue($id: ID!, $head: GitObjectID!) {
    enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) {
      mergeQueueEntry {
        id
      }
    }
  }
`;

export function enqueue(writer: Writer, { id, head }: PullRequest): Promise<WriteRefusal> {
  return refusalOf(writer.mutate(ENQUEUE, { id, head }, AT_ONCE));
}

const DEQUEUE = /* GraphQL */ `
  mutation Dequeue($id: ID!) {
    dequeuePullRequest(input: { id: $id }) {
      clientMutationId
    }
  }
`;

export function dequeue(writer: Writer, { id }: PullRequest): Promise<WriteRefusal> {
  return refusalOf(writer.mutate(DEQUEUE, { id }));
}

const DISABLE_AUTO_MERGE = /* GraphQL */ `
  mutation DisableAutoMerge($id: ID!) {
    disablePullRequestAutoMerge(input: { pullRequestId: $id }) {
      clientMutationId
    }
  }
`;

export function disableAutoMerge(writer: Writer, { id }: PullRequest): Promise<WriteRefusal> {
  return refusalOf(writer.mutate(DISABLE_AUTO_MERGE, { id }));
}

const UPDATE_BRANCH = /* GraphQL */ `
  mutation UpdateBranch($id: ID!, $head: GitObjectID!, $how: PullRequestBranchUpdateMethod!) {
    updatePullRequestBranch(input: { pullRequestId: $id, expectedHeadOid: $head, updateMethod: $how }) {
      pullRequest {
        id
      }
    }
  }
`;

export function updateBranch(
  writer: Writer,
  { id, head }: PullRequest,
  how: 'MERGE' | 'REBASE',
): Promise<WriteRefusal> {
  return refusalOf(writer.mutate(UPDATE_BRANCH, { id, head, how }));
}

/** `whom` holds logins and `org/team`s. GitHub refuses them all if one has no access to the repository. */
export function requestReviews(
  writer: Writer,
  { repository, number }: Item,
  whom: readonly string[],
): Promise<WriteRefusal> {
  return refusalOf(
    writer.send('POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers', {
      ...ownerAndRepo(repository),
      pull_number: number,
      reviewers: whom.filter((name) => !name.includes('/')),
      team_reviewers: whom.flatMap((name) => name.split('/').slice(1)),
    }),
  );
}

/** GitHub offers no way to pin this one to a head. */
export async function editPullRequest(
  writer: Writer,
  { repository, number }: Item,
  changes: { title?: string; body?: string; base?: string },
): Promise<void> {
  const parameters = { ...ownerAndRepo(repository), pull_number: number, ...changes };
  await writer.send('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', parameters, AT_ONCE);
}

async function refusalOf(write: Promise<unknown>): Promise<WriteRefusal> {
  try {
    await write;
    return undefined;
  } catch (thrown) {
    return refusalIn(thrown);
  }
}

/** Any other failure is thrown again. So is a 401, which is about the token and not this pull request. */
export function refusalIn(thrown: unknown): NonNullable<WriteRefusal> {
  if (!isFailure(thrown, 'refused') || thrown.status === 401) throw thrown;
  return { status: thrown.status, cause: thrown.message };
}

export interface NewPullRequest {
  title: string;
  body: string;
  /** A branch of the repository itself. */
  head: string;
  base: string;
  draft: boolean;
}

export type PullRequestLink = Item & { url: string };

export async function openPullRequest(
  writer: Writer,
  repository: Repository,
  pullRequest: NewPullRequest,
): Promise<PullRequestLink> {
  const opened = await writer.send('POST /repos/{owner}/{repo}/pulls', {
    ...ownerAndRepo(repository),
    ...pullRequest,
  });
  return { repository, number: opened.number, url: opened.html_url };
}

const MARK_READY = /* GraphQL */ `
  mutation MarkReady($id: ID!) {
    markPullRequestReadyForReview(input: { pullRequestId: $id }) {
      clientMutationId
    }
  }
`;

export async function markReady(writer: Writer, { id }: { id: string }): Promise<void> {
  await writer.mutate(MARK_READY, { id });
}

const MARK_DRAFT = /* GraphQL */ `
  mutation MarkDraft($id: ID!) {
    convertPullRequestToDraft(input: { pullRequestId: $id }) {
      clientMutationId
    }
  }
`;

export async function markDraft(writer: Writer, { id }: { id: string }): Promise<void> {
  await writer.mutate(MARK_DRAFT, { id });
}
