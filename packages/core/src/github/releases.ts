import { ownerAndRepo, type Repository } from '../model/item.js';
import type { Instant } from '../model/time.js';
import type { GitHub } from './client.js';
import { GitHubError } from './failure.js';

export interface Release {
  tag: string;
  url: string;
  publishedAt: Instant;
}

export async function readLatestRelease(github: GitHub, repository: Repository): Promise<Release> {
  const release = await github.find('GET /repos/{owner}/{repo}/releases/latest', ownerAndRepo(repository));
  if (!release?.published_at)
    throw new GitHubError('refused', 'it has no release that the token can see', 404);
  return { tag: release.tag_name, url: release.html_url, publishedAt: Date.parse(release.published_at) };
}
