/** The repository that the workflows run in. */
import {
  readEnvironmentState,
  readSecretNames,
  type EnvironmentState,
} from '@agent-board/core/github/actions/secrets';
import { readVariables } from '@agent-board/core/github/actions/variables';
import type { GitHub } from '@agent-board/core/github/client/client';
import { isFailure } from '@agent-board/core/github/client/failure';
import { readAccess, readToken, type Access } from '@agent-board/core/github/repositories/access';
import type { Login } from '@agent-board/core/model/account';
import type { Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';

export interface Home extends Access {
  repository: Repository;
  /** Whose token setup runs with. */
  viewer: Login;
  /** Where the bot's secret is kept, if not in the repository itself. */
  environment?: { name: string; state: EnvironmentState };
  variables: Map<string, string>;
  /** The names of the secrets that every job can read. */
  secrets: string[];
  /** With those of the environment. */
  botSecrets: string[];
}

export async function readHome(github: GitHub, repository: Repository, environment?: string): Promise<Home> {
  const { login: viewer } = await readToken(github);
  const access = await readAccess(github, repository);
  if (!access)
    throw new Mistake(`${viewer} sees no repository ${repository}. Check its name, and "gh auth status".`);
  if (access.isArchived) throw new Mistake(`${repository} is archived, so no workflow can run in it.`);

  const reach = { inOrganization: access.owner.isOrganization };
  try {
    const secrets = await readSecretNames(github, { repository }, reach);
    const home = {
      ...access,
      repository,
      viewer,
      secrets,
      variables: await readVariables(github, repository, reach),
    };
    if (environment === undefined) return { ...home, botSecrets: secrets };
    const place = { repository, environment };
    return {
      ...home,
      environment: { name: environment, state: await readEnvironmentState(github, place) },
      botSecrets: await readSecretNames(github, place, reach),
    };
  } catch (thrown) {
    if (!isFailure(thrown, 'refused')) throw thrown;
    throw new Mistake(
      `${viewer} cannot read the secrets and variables of ${repository}. Run this as one of its admins, with the token of "gh auth login". ${thrown.message}`,
    );
  }
}
