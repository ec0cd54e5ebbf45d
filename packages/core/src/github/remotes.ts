/** What git needs to know of a repository. */
import { ownerAndRepo, type Repository } from '../model/item.js';
import type { GitHub } from './client.js';

/** From the API, so that the token goes to no server but the one that it is for. */
export async function readCloneUrl(github: GitHub, repository: Repository): Promise<string> {
  return (await github.get('GET /repos/{owner}/{repo}', ownerAndRepo(repository))).clone_url;
}

export async function readBranchTip(github: GitHub, repository: Repository, branch: string): Promise<string> {
  const parameters = { ...ownerAndRepo(repository), branch };
  return (await github.get('GET /repos/{owner}/{repo}/branches/{branch}', parameters)).commit.sha;
}
