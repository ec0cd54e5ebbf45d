/** Opening a pull request, and moving it between draft and ready. */
import { ownerAndRepo, type Item, type Repository } from '../model/item.js';
import type { GitHub, Writer } from './client.js';

export interface Proposal {
  title: string;
  body: string;
  /** A branch of the repository itself. */
  head: string;
  base: string;
  draft: boolean;
}

export type Proposed = Item & { url: string };

export async function openPullRequest(
  writer: Writer,
  repository: Repository,
  proposal: Proposal,
): Promise<Proposed> {
  const opened = await writer.send('POST /repos/{owner}/{repo}/pulls', {
    ...ownerAndRepo(repository),
    ...proposal,
  });
  return { repository, number: opened.number, url: opened.html_url };
}

/** The newest pull request from a branch of the repository itself, open or not. */
export async function findPullRequestFrom(
  github: GitHub,
  repository: Repository,
  branch: string,
): Promise<Proposed | undefined> {
  const { owner, repo } = ownerAndRepo(repository);
  const filter = { head: `${owner}:${branch}`, state: 'all', per_page: 1 } as const;
  const [found] = await github.get('GET /repos/{owner}/{repo}/pulls', { owner, repo, ...filter });
  return found && { repository, number: found.number, url: found.html_url };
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
