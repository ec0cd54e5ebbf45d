import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { GitHub, Writer } from '../client/client.js';
import { isFailure } from '../client/failure.js';

/** GitHub gives no more variables than this on a page, and allows an organization a thousand. */
const PAGE_SIZE = 30;
const MAX_PAGES = 34;

/** The variables that a repository's workflows can read, by name. Its own hide its organization's. */
export async function readVariables(
  github: GitHub,
  repository: Repository,
  { inOrganization }: { inOrganization: boolean },
): Promise<Map<string, string>> {
  const parameters = { ...ownerAndRepo(repository), per_page: PAGE_SIZE };
  const list = (kind: 'variables' | 'organization-variables'): Promise<{ name: string; value: string }[]> =>
    github.list(`GET /repos/{owner}/{repo}/actions/${kind}`, parameters, (page) => page.variables, MAX_PAGES);
  const all = [...(inOrganization ? await list('organization-variables') : []), ...(await list('variables'))];
  return new Map(all.map(({ name, value }) => [name, value]));
}

export async function setVariable(
  writer: Writer,
  repository: Repository,
  name: string,
  value: string,
): Promise<void> {
  const parameters = { ...ownerAndRepo(repository), name, value };
  try {
    await writer.send('POST /repos/{owner}/{repo}/actions/variables', parameters);
  } catch (thrown) {
    if (!isFailure(thrown, 'refused', 409)) throw thrown;
    await writer.send('PATCH /repos/{owner}/{repo}/actions/variables/{name}', parameters);
  }
}
