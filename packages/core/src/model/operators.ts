/** Who the operator is: one person or several, named by login or by team. Each counts as the operator. */
import { isAmong, isApp, sameAccount, type Login } from './account.js';

export interface Operators {
  logins: readonly Login[];
  /** Each `org/team`. */
  teams: readonly string[];
  /** The people in those teams, in name order. The bot and agents' own accounts are never among them. */
  members: readonly Login[];
  /** Why `members` may lack someone. */
  unread?: string;
}

/** Such as the config. */
export interface HasOperators {
  operators: Operators;
  bot?: Login;
}

/** Of an account that may be in a team that was not read, it says no. `doubtAbout` tells that from a true no. */
export function isOperator(login: Login | null | undefined, config: HasOperators): boolean {
  return isAmong(login, allOperators(config));
}

/** Why it cannot be told whether this account is an operator, if it cannot. */
export function doubtAbout(login: Login | null | undefined, config: HasOperators): string | undefined {
  const isTold = login == null || isApp(login) || sameAccount(login, config.bot) || isOperator(login, config);
  return isTold ? undefined : config.operators.unread;
}

export function allOperators({ operators: { logins, members } }: HasOperators): Login[] {
  return [...logins, ...members.filter((member) => !isAmong(member, logins))];
}

/** The first login or, where only teams are named, their first member. */
export function operatorToAssign(config: HasOperators): Login | undefined {
  return allOperators(config)[0];
}

/** Each login and team as the settings name it, with no `@`. */
export function operatorNames({ operators: { logins, teams } }: HasOperators): string[] {
  return [...logins, ...teams];
}

/** For a sentence, or for whom something waits on: `alice`, or `alice or acme/leads`. */
export function theOperator(config: HasOperators): string {
  return operatorNames(config).join(' or ');
}
