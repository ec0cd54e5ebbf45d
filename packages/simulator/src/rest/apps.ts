import { randomBytes } from 'node:crypto';
import { json } from '../http/exchange.js';
import { Apps, type App } from '../world/apps.js';
import { HOUR, iso } from '../world/clock.js';
import { found, unmodelled } from '../world/refusal.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';

function signer(call: RestCall): App {
  return call.world.part(Apps).authenticate(call.credential);
}

function appJson({ bot, owner, manifest, permissions, clientId, createdAt }: App): object {
  return {
    id: bot.appId,
    slug: bot.slug,
    name: manifest.name,
    owner: userJson(owner),
    external_url: manifest.url,
    html_url: bot.url,
    created_at: iso(createdAt),
    permissions,
    events: manifest.default_events ?? [],
    client_id: clientId,
  };
}

/** These take no token: the code, or an App's JSON Web Token, says who calls. */
export const appRoutes: Routes = {
  'POST /app-manifests/{code}/conversions': (call) => {
    const app = call.world.part(Apps).convert(call.text('code'));
    const secrets = {
      client_secret: randomBytes(20).toString('hex'),
      webhook_secret: null,
      pem: app.privateKey,
    };
    return json(201, { ...appJson(app), ...secrets });
  },

  'GET /app': (call) => appJson(signer(call)),

  'GET /repos/{owner}/{repo}/installation': (call) => {
    const app = signer(call);
    const repository = found(call.world.findRepository(`${call.text('owner')}/${call.text('repo')}`));
    const { id, repositories } = found(app.installationOn(repository));
    return {
      id,
      app_id: app.bot.appId,
      app_slug: app.bot.slug,
      account: userJson(app.owner),
      repository_selection: repositories === 'all' ? 'all' : 'selected',
      permissions: app.permissions,
      suspended_at: null,
    };
  },

  'POST /app/installations/{installation_id}/access_tokens': (call) => {
    const app = signer(call);
    if (Object.keys(call.body as object).length > 0) throw unmodelled('a narrower installation token');
    found(app.installation?.id === Number(call.text('installation_id')) ? app : undefined);
    const expires_at = iso(call.world.clock.stamp() + HOUR);
    return json(201, { token: app.token(), expires_at, permissions: app.permissions });
  },
};
