import type { Context } from '../context.js';
import { isAmong, type Login } from '../model/account.js';
import type { Repository } from '../model/item.js';
import { isOperator } from '../model/operators.js';
import { isPerson } from '../model/people.js';

/** Whose commands count: a writer, or a person whom the settings name. It throws where GitHub does not say. */
export async function mayCommand(
  { settings, collaborators }: Context,
  repository: Repository,
  login: Login,
): Promise<boolean> {
  const { config } = settings.for(repository);
  const isNamed = isOperator(login, config) || isAmong(login, config.approvers.logins);
  return isPerson(login, config) && (isNamed || collaborators.isWriter(repository, login));
}
