import type { Login } from '../../model/account.js';
import { ownerAndRepo, type Item } from '../../model/item.js';
import type { GitHub } from '../client/client.js';

/** Who wrote each of a pull request's commits. `null` is an address that GitHub links to no account. */
export async function readCommitAuthors(github: GitHub, pr: Item): Promise<(Login | null)[]> {
  const parameters = { ...ownerAndRepo(pr.repository), pull_number: pr.number };
  // GitHub lists no more than 250, so a third page may not be the last.
  return github.list(
    'GET /repos/{owner}/{repo}/pulls/{pull_number}/commits',
    parameters,
    (commits) => commits.map(({ author }) => (author && 'login' in author ? author.login : null)),
    2,
  );
}
