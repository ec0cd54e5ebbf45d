import type { Call } from '../http/call.js';
import { RateLimits } from '../http/rate-limits.js';
import type { Account, AccountType } from '../world/account.js';
import type { Entity } from '../world/entity.js';
import { found } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import type { Permission } from '../world/token.js';
import type { Fields, Types } from './fields.js';

const READ_PERMISSIONS: Record<string, Permission> = { Issue: 'issues', PullRequest: 'pull_requests' };

export function findNode(id: string, { world, token }: Call): Entity {
  const entity = world.nodes.get(id);
  const hidden = entity?.repository && !token.sees(entity.repository);
  const node = found(
    hidden ? undefined : entity,
    `Could not resolve to a node with the global id of '${id}'`,
  );
  if (node.repository) token.require(node.repository, READ_PERMISSIONS[node.typename] ?? 'metadata', 'read');
  return node;
}

export function findRepository(fullName: string, { world, token }: Call): Repository {
  const repository = world.findRepository(fullName);
  const message = `Could not resolve to a Repository with the name '${fullName}'.`;
  return found(repository && token.sees(repository) ? repository : undefined, message);
}

function findAccount(login: string, type: AccountType, { world }: Call): Account {
  const account = world.findAccount(login);
  const message = `Could not resolve to ${type === 'User' ? 'a' : 'an'} ${type} with the login of '${login}'.`;
  return found(account?.type === type && !account.deleted ? account : undefined, message);
}

/** An error in a list's place is reported for that entry alone. */
function nodeOrError(id: string, call: Call): unknown {
  try {
    return findNode(id, call);
  } catch (thrown) {
    return thrown;
  }
}

const Query: Fields<unknown> = {
  viewer: (_root, _args, call) => call.account,
  node: (_root, { id }: { id: string }, call) => findNode(id, call),
  nodes: (_root, { ids }: { ids: string[] }, call) => ids.map((id) => nodeOrError(id, call)),
  repository: (_root, { owner, name }: { owner: string; name: string }, call) =>
    findRepository(`${owner}/${name}`, call),
  user: (_root, { login }: { login: string }, call) => findAccount(login, 'User', call),
  organization: (_root, { login }: { login: string }, call) => findAccount(login, 'Organization', call),
  // Unlike the others, it gives null with no error.
  repositoryOwner: (_root, { login }: { login: string }, { world }) => {
    const account = world.findAccount(login);
    return account?.type === 'Bot' ? null : account;
  },
  rateLimit: (_root, _args, call) => {
    const { limit, used, resetsAt } = call.world.part(RateLimits).quota(call);
    const { points: cost, nodes: nodeCount } = call.record;
    return {
      cost,
      nodeCount,
      limit,
      used: used + cost,
      remaining: Math.max(0, limit - used - cost),
      resetAt: resetsAt,
    };
  },
};

export const queryTypes: Types = { Query };
