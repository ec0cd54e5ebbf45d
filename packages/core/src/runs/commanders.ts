import type { Context } from '../context.js';
import { isAmong, isApp, machineAccounts, type Login } from '../model/account.js';
import type { Repository } from '../model/item.js';
import { isOperator } from '../model/operators.js';

/** Whose commands count: a writer, or a person whom the settings name. It throws where GitHub does not say. */
export async function mayCommand(
  { settings, collaborators }: Context,
  repository: Repository,
  login: Login,
): Promise<boolean> {
  const { config } = settings.for(repository);
  if (isApp(login)) return false;
  if (isOperator(login, config)) return true;
  if (isAmong(login, machineAccounts(config))) return false;
  return isAmong(login, config.approvers.logins) || collaborators.isWriter(repository, login);
}
