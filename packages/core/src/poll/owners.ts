/** Reads who owns an item, and words the line that calls them. */
import type { Context } from '../context.js';
import { attempt } from '../github/client/failure.js';
import type { Login } from '../model/account.js';
import type { Item } from '../model/item.js';
import { valueOf } from '../model/known.js';
import { operatorToAssign } from '../model/operators.js';
import { ownerOf, ownerTurnsOnAccess, type Owned, type OwnerFacts } from '../pulls/owner.js';
import type { Config } from '../settings/config.js';
import { distinct } from '../settings/fields.js';

/** It throws where GitHub does not say whether the author is a writer. */
export async function readOwner(
  { settings, collaborators }: Context,
  item: Owned & Item,
  facts: OwnerFacts = {},
): Promise<Login | undefined> {
  const { config } = settings.for(item.repository);
  const authorIsWriter =
    facts.authorIsWriter ??
    (ownerTurnsOnAccess(item, config) && (await collaborators.isWriter(item.repository, item.author)));
  return ownerOf(item, { ...facts, authorIsWriter }, config);
}

/** Whom a stop is for: the owner, and `also`. Where the owner cannot be read it is the operator, so that it is for somebody. */
export async function readCalled(
  context: Context,
  item: Owned & Item,
  facts?: OwnerFacts,
  also?: Login,
): Promise<string[]> {
  const { config } = context.settings.for(item.repository);
  const owner = valueOf(await attempt(() => readOwner(context, item, facts))) ?? operatorToAssign(config);
  return distinct([...(owner ? [owner] : config.operators.teams), ...(also ? [also] : [])]);
}

export function callLineFor(called: readonly string[], { notify }: Config): string {
  return `cc ${distinct([...notify, ...called])
    .map((name) => `@${name}`)
    .join(' ')}`;
}

/** The line that ends a stop. */
export async function callLine(context: Context, item: Owned & Item, facts?: OwnerFacts): Promise<string> {
  return callLineFor(await readCalled(context, item, facts), context.settings.for(item.repository).config);
}
