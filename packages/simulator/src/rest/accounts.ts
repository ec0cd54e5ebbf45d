import { RateLimits } from '../http/rate-limits.js';
import type { Account } from '../world/account.js';
import { SECOND } from '../world/clock.js';
import { found } from '../world/refusal.js';
import type { Token } from '../world/token.js';
import type { RestCall, Routes } from './call.js';

const GHOST = { login: 'ghost', id: 10137, node_id: 'Account_10137', type: 'User' };

export function userJson(account: Account): object {
  const { login, id, nodeId, type, url, deleted } = account;
  return deleted ? GHOST : { login, id, node_id: nodeId, type, html_url: url, site_admin: false };
}

export function namedAccount(call: RestCall, parameter: string): Account {
  const account = call.world.findAccount(call.text(parameter));
  return found(account?.deleted ? undefined : account);
}

function teamMembers(call: RestCall): Account[] {
  if (!call.token.has('members', 'read')) throw call.token.forbidden();
  return found(namedAccount(call, 'org').teams.get(call.text('team_slug').toLowerCase()));
}

/** A classic token's scopes, by the permissions that stand for them here. */
function scopesOf(token: Token): string[] {
  const scopes = {
    project: token.has('projects', 'write'),
    'read:org': token.has('members', 'read'),
    repo: token.has('contents', 'write'),
    workflow: token.has('workflows', 'write'),
  };
  return Object.entries(scopes).flatMap(([scope, isGranted]) => (isGranted ? [scope] : []));
}

export const accountRoutes: Routes = {
  'GET /user': ({ token, replyHeaders }) => {
    if (token.isInstallation) throw token.forbidden();
    if (token.kind === 'classic') replyHeaders['x-oauth-scopes'] = scopesOf(token).join(', ');
    return userJson(token.account);
  },

  'GET /users/{username}': (call) => userJson(namedAccount(call, 'username')),

  'GET /orgs/{org}/teams/{team_slug}/members': (call) => call.page(teamMembers(call)).map(userJson),

  'GET /orgs/{org}/teams/{team_slug}/memberships/{username}': (call) => {
    const account = namedAccount(call, 'username');
    found(teamMembers(call).find((member) => member === account));
    return { url: call.incoming.url.href, role: 'member', state: 'active' };
  },

  'GET /rate_limit': (call) => {
    const [core, graphql, search] = (['core', 'graphql', 'search'] as const).map((resource) => {
      const { limit, used, resetsAt } = call.world.part(RateLimits).quota(call, resource);
      return { limit, used, remaining: Math.max(0, limit - used), reset: resetsAt / SECOND };
    });
    return { resources: { core, graphql, search }, rate: core };
  },
};
