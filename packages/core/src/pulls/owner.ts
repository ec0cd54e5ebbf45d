import { admitterOf } from '../formats/run.js';
import { isAmong, isApp, machineAccounts, type Login } from '../model/account.js';
import { isOperator, operatorToAssign } from '../model/operators.js';
import { isPerson } from '../model/people.js';
import type { Config } from '../settings/config.js';

/** Whose an item is: the one person to call about it. */
export interface Owned {
  author: Login | null;
  assignees?: readonly Login[];
  body?: string;
}

export interface OwnerFacts {
  /** Needed only where `ownerTurnsOnAccess` says so. */
  authorIsWriter?: boolean;
}

/**
 * The writer who opened it; for a machine's, its assignee or whoever admitted its issue; else the operator.
 * `undefined` only where the operator is a team with no known member.
 */
export function ownerOf(item: Owned, facts: OwnerFacts, config: Config): Login | undefined {
  return ownOwnerOf(item, facts, config) ?? operatorToAssign(config);
}

/** `undefined` where it falls to the operator for want of one. */
export function ownOwnerOf(item: Owned, facts: OwnerFacts, config: Config): Login | undefined {
  const { author, assignees = [] } = item;
  if (author === null) return undefined;
  // What the bot opens is a machine's, even under the operator's account.
  if (!isApp(author) && !isAmong(author, machineAccounts(config)))
    return facts.authorIsWriter || isOperator(author, config) ? author : undefined;
  return assignees.find((login) => isPerson(login, config)) ?? admitterOf(item, config.bot);
}

/** Whether the owner depends on the author being a writer, which takes a request to learn. */
export function ownerTurnsOnAccess({ author }: Owned, config: Config): boolean {
  return isPerson(author, config) && !isOperator(author, config);
}
