/** Who is a person, and whom a setting's list of people covers. */
import { isAmong, isApp, machineAccounts, type Login } from './account.js';
import { isOperator, type HasOperators } from './operators.js';

/** Such as the config. */
export interface HasPeople extends HasOperators {
  machines: readonly Login[];
}

/** Accounts that a setting names, one by one or as a whole. */
export interface Group {
  logins: Login[];
  /** Each `org/team`. */
  teams: string[];
  /** Any person who can push. */
  writers: boolean;
}

/** Never an App. The bot's account and an agent's own are people only where they are the operator. */
export function isPerson(login: Login | null, config: HasPeople): boolean {
  if (login === null || isApp(login)) return false;
  return isOperator(login, config) || !isAmong(login, machineAccounts(config));
}

/** Any account counts by its name. A team and `writers` stand for people. `members` are those of the group's teams. */
export function isInGroup(
  login: Login | null,
  { logins, writers }: Group,
  { canPush, members }: { canPush: boolean; members: readonly Login[] },
  config: HasPeople,
): boolean {
  return (
    isAmong(login, logins) || (isPerson(login, config) && ((writers && canPush) || isAmong(login, members)))
  );
}
