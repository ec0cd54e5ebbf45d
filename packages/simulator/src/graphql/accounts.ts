import type { Account } from '../world/account.js';
import { sameName } from '../world/entity.js';
import type { Repository } from '../world/repository.js';
import { addressed, identity, ordered, page, same } from './fields.js';
import type { Fields, Order, Paging, SortKeys, Types } from './fields.js';
import { findRepository } from './query.js';

interface RepositoryFilter extends Paging {
  isArchived?: boolean | null;
  isFork?: boolean | null;
  privacy?: 'PUBLIC' | 'PRIVATE' | null;
  ownerAffiliations?: string[];
  orderBy?: Order;
}

const REPOSITORY_ORDER: SortKeys<Repository> = {
  NAME: ({ name }) => name.toLowerCase(),
  CREATED_AT: ({ createdAt }) => createdAt,
};

/** GraphQL has no ghost: what a deleted account did has no actor. */
export function actor(account: Account | null | undefined): Account | null {
  return account && !account.deleted ? account : null;
}

const common: Fields<Account> = { ...identity, ...addressed, login: ({ slug }) => slug };

const owner: Fields<Account> = {
  ...common,
  name: ({ login }) => login,
  repository: ({ login }, { name }: { name: string }, call) => findRepository(`${login}/${name}`, call),
  repositories: (account, filter: RepositoryFilter, call) => {
    const { isArchived, isFork, privacy, ownerAffiliations, orderBy } = filter;
    // By default a user's list also holds the repositories that they were invited to.
    const isTheirs = (repository: Repository): boolean =>
      repository.owner === account ||
      (ownerAffiliations?.includes('COLLABORATOR') === true && repository.roles.has(account));
    const repositories = [...call.world.repositories.values()].filter(
      (each) =>
        isTheirs(each) &&
        call.token.sees(each) &&
        each.settings.archived === (isArchived ?? each.settings.archived) &&
        (each.parent !== null) === (isFork ?? each.parent !== null) &&
        (!privacy || each.isPrivate === (privacy === 'PRIVATE')),
    );
    return page(ordered(repositories, orderBy, REPOSITORY_ORDER), filter, call);
  },
};

// `viewer` is a User even for an App's token, and then keeps the suffix.
const User: Fields<Account> = {
  ...owner,
  login: ({ type, slug }) => (type === 'Bot' ? `${slug}[bot]` : slug),
};

const Organization: Fields<Account> = {
  ...owner,
  team: ({ teams }, { slug }: { slug: string }, { token }) => {
    if (!token.has('members', 'read')) throw token.forbidden();
    const accounts = teams.get(slug.toLowerCase());
    return accounts && { slug, accounts };
  },
};

const Team: Fields<{ accounts: Account[] }> = {
  members: ({ accounts }, args: Paging & { query?: string | null }, call) => {
    const { query } = args;
    const matching = accounts.filter(({ login }) => !query || sameName(login.slice(0, query.length), query));
    return page(matching, args, call);
  },
};

const App: Fields<Account> = {
  ...same('slug', 'url'),
  id: ({ appId }) => `App_${String(appId)}`,
  databaseId: ({ appId }) => appId,
  name: ({ slug }) => (slug === 'github-actions' ? 'GitHub Actions' : slug),
};

export const accountTypes: Types = { User, Bot: common, Organization, Team, App };
