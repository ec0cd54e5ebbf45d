import type { GitHub } from '../github/client.js';
import { listOpenPullRequests } from '../github/open-pull-requests.js';
import type { PassError } from '../model/decision.js';
import type { Repository } from '../model/item.js';
import type { ListedPullRequest } from '../model/pull-request.js';
import { authorshipOf, type Authors } from '../readiness/authorship.js';

export interface Listing {
  followed: ListedPullRequest[];
  /** Other people's. No detail of these is read. */
  others: ListedPullRequest[];
  errors: PassError[];
}

export async function listFollowed(
  github: GitHub,
  repositories: readonly Repository[],
  authors: Authors,
): Promise<Listing> {
  const listing: Listing = { followed: [], others: [], errors: [] };
  for (const [repository, read] of await listOpenPullRequests(github, repositories)) {
    if (!read.known)
      listing.errors.push({ repository, message: `its pull requests could not be listed: ${read.cause}` });
    for (const pr of read.known ? read.value : [])
      listing[authorshipOf(pr, authors) ? 'followed' : 'others'].push(pr);
  }
  return listing;
}

/** A guess at what reading and deciding these will take. Too low a guess would let the last ones starve. */
export function requestsToDecide(followed: readonly ListedPullRequest[]): number {
  const bases = new Set(followed.map(({ repository }) => repository)).size;
  return followed.length === 0 ? 0 : 20 + 2 * bases + 4 * followed.length;
}
