/** Writes to a pull request. Those that move its commits name the head that was judged. */
import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import type { MergeMethod, PullRequest } from '../../model/pull-request.js';
import type { Writer } from '../client/client.js';
import { isFailure } from '../client/failure.js';

/** Why GitHub refused a write. `undefined` if it did not. */
export type WriteRefusal = { status: number | undefined; cause: string } | undefined;

/** After waiting for a rate limit, the approval and the checks would have to be read again. */
const AT_ONCE = { waits: 0 };

export function merge(writer: Writer, pr: PullRequest, method: MergeMethod): Promise<WriteRefusal> {
  const parameters = {
    ...ownerAndRepo(pr.repository),
    pull_number: pr.number,
    sha: pr.head,
    merge_method: method,
  };
  return refusalOf(writer.send('PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge', parameters, AT_ONCE));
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

const REBASE_BRANCH = /* GraphQL */ `
  mutation RebaseBranch($id: ID!, $head: GitObjectID!) {
    updatePullRequestBranch(input: { pullRequestId: $id, expectedHeadOid: $head, updateMethod: REBASE }) {
      pullRequest {
        id
      }
    }
  }
`;

export function rebaseBranch(writer: Writer, { id, head }: PullRequest): Promise<WriteRefusal> {
  return refusalOf(writer.mutate(REBASE_BRANCH, { id, head }));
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
    // A 401 is about the token, not about this pull request.
    if (!isFailure(thrown, 'refused') || thrown.status === 401) throw thrown;
    return { status: thrown.status, cause: thrown.message };
  }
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
